import multiprocessing
import os
import re
import sys
from pathlib import Path

import pytest

import srmdeck
from benchmarks import decks
from srmdeck import limits
from srmdeck.api.project import Project
from srmdeck.compiler import batch, cache
from srmdeck.notes.faces import anki_faces, faces
from tests.test_layers import LAYERS


def compiled_count(**options):
    """How many cards a check had to compile, and its report."""
    totals = [0]
    report = srmdeck.check(progress=lambda done, total: totals.append(total), **options)
    return totals[-1], report


def test_an_interrupted_check_keeps_what_it_has_done(workspace):
    def interrupt(done, total):
        if done >= 50:
            raise KeyboardInterrupt

    workspace.write("cards/bench.yaml", decks.deck(200))
    with pytest.raises(KeyboardInterrupt):
        srmdeck.check(progress=interrupt)
    count, report = compiled_count()
    assert 0 < count <= 150
    assert report == srmdeck.check(cache=False)


def test_only_an_edited_card_is_compiled_again_and_findings_move_with_their_card(workspace):
    wrong = "- {id: w, front: W, back: $1+1=3$}"
    workspace.deck(f"- {{id: a, front: Q, back: A}}\n{wrong}")
    compiled_count()
    workspace.deck(f"- id: a\n  front: Q\n  back: Edited\n{wrong}")
    count, report = compiled_count()
    assert (count, report.diagnostics[0].span.line) == (1, 7)
    assert report == srmdeck.check(cache=False)


def test_a_change_of_macro_waiver_image_or_code_is_noticed(workspace, monkeypatch):
    cards = "- {id: a, front: Q, back: $1+\\x=3$}\n- {id: b, front: '![](a.png)', back: A}"
    image = workspace.write("cards/a.png", b"image")
    verdicts = []
    for settings in ("macros: {x: 2}", "macros: {x: 5}", "macros: {x: 5}\nallow: [wrong-number]"):
        workspace.deck(cards, settings=settings)
        verdicts.append(srmdeck.check().ok)
    image.unlink()
    assert [*verdicts, srmdeck.check().ok] == [True, False, True, False]

    assert compiled_count()[0] == 1
    monkeypatch.setattr(cache, "_code_fingerprint", lambda: b"newer code")
    assert compiled_count()[0] == 2


def test_a_card_with_an_image_is_kept_until_the_image_changes(workspace):
    workspace.deck("- {id: b, front: '![](a.png)', back: A}")
    image = workspace.write("cards/a.png", b"first")
    first = srmdeck.check()
    assert compiled_count() == (0, first)
    times = image.stat()
    image.write_bytes(b"other")
    os.utime(image, ns=(times.st_atime_ns, times.st_mtime_ns))
    count, second = compiled_count()
    assert (count, second) == (1, srmdeck.check(cache=False))
    assert second != first
    assert compiled_count() == (0, second)


def test_a_kept_card_notices_that_its_image_became_a_link_out_of_the_tree(workspace, tmp_path_factory):
    workspace.deck("- {id: b, front: '![](a.png)', back: A}")
    image = workspace.write("cards/a.png", b"image")
    assert srmdeck.check().ok
    outside = image.rename(tmp_path_factory.mktemp("outside") / "a.png")
    try:
        image.symlink_to(outside)
    except OSError:
        pytest.skip("this system makes no links")
    assert [each.rule for each in srmdeck.check().diagnostics] == ["bad-media"]


@pytest.mark.parametrize(
    ("before", "after"),
    [("notation: {log: e}", "notation: {log: 10}"), ("define: v = 1/(1+i)", "define: v = 1+i"), ("", "tags: a")],
)
def test_cards_are_compiled_again_when_what_they_take_from_the_deck_changes(before, after, workspace):
    counts = []
    for settings in (before, f"{before}\nauthor: A. Author", after):
        workspace.deck("- {id: a, front: Q, back: A}", settings=settings)
        counts.append(compiled_count()[0])
    assert counts == [1, 0, 1]


def test_the_fingerprint_covers_every_library_that_compiling_imports():
    package = Path(srmdeck.__file__).parent
    layers = LAYERS[LAYERS.index("text") : LAYERS.index("compiler") + 1]
    sources = (path.read_text("utf-8") for layer in layers for path in (package / layer).rglob("*.py"))
    imported = {
        name for text in sources for name in re.findall(r"(?m)^ *(?:from|import) (\w+)[\w.]*(?: import|$)", text)
    }
    # What YAML makes of a card is in its key.
    assert imported - sys.stdlib_module_names - {"srmdeck", "yaml"} <= set(cache._LIBRARIES)


@pytest.mark.parametrize(
    "damage", [lambda content: b"", lambda content: content[:-9], lambda content: content.replace(b"Paris", b"Rome!")]
)
def test_a_damaged_cache_is_harmless(damage, workspace, private_cache):
    workspace.deck("- {id: a, front: Q, back: Paris}")
    expected = srmdeck.check()
    (file,) = (private_cache / "cards").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert srmdeck.check() == expected


def test_edits_are_added_to_the_file_until_too_much_of_it_is_out_of_date(workspace, private_cache):
    steady = "".join(f"- {{id: c{number}, front: Q{number}, back: A}}\n" for number in range(20))
    sizes = []
    for edit in range(20):
        workspace.deck(f"{steady}- {{id: a, front: Q, back: Edit {edit}}}")
        assert compiled_count()[0] == (1 if edit else 21)
        (file,) = (private_cache / "cards").iterdir()
        sizes.append(file.stat().st_size)
    assert sizes[0] < sizes[1] < sizes[2]
    assert sizes != sorted(sizes)


def test_a_torn_end_costs_only_the_cards_in_it(workspace, private_cache):
    for back in ("A", "Edited"):
        workspace.deck("".join(f"- {{id: c{n}, front: Q{n}, back: {'A' if n else back}}}\n" for n in range(20)))
        srmdeck.check()
    (file,) = (private_cache / "cards").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert [compiled_count()[0] for _ in range(2)] == [1, 0]


def test_a_check_that_lists_claims_does_not_push_out_the_cards_of_one_that_does_not(workspace):
    workspace.deck("- {id: a, front: Q, back: $1+1=2$}")
    assert [compiled_count(show_claims=shown)[0] for shown in (False, True, False, True)] == [1, 1, 0, 0]


def test_the_sides_kept_with_a_note_are_those_that_an_export_would_draw(workspace):
    workspace.write("cards/clozes.yaml", decks.cloze_deck(12))
    workspace.write("cards/bench.yaml", decks.declared_deck(12))
    workspace.write("cards/problem.note-type.yaml", decks.NOTE_TYPE)
    srmdeck.check()
    notes = [note for deck in srmdeck.check().decks for note in deck.notes]
    assert len(notes) == 24
    for note in notes:
        assert len(note.drawn) == len(note.cards)
        assert faces(note) == faces(note._replace(drawn=()))
        assert anki_faces(note) == anki_faces(note._replace(drawn=()))


def test_cards_compiled_without_the_audit_are_the_same_notes_and_never_reach_the_cache(workspace):
    workspace.deck("- {id: a, front: Q, back: $1+1=3$}\n- {id: b, front: R, back: It is 6., answer: 2 * 3 = 6}")
    (unaudited,) = Project("cards", batch.Options(audit=False)).compiled
    count, report = compiled_count()
    assert (count, report.claims.wrong) == (2, 1)
    assert unaudited.deck.notes == report.decks[0].notes
    assert unaudited.deck.notes[1].answers


def test_the_cache_can_be_off_or_unwritable_and_never_lies_in_the_tree(workspace, private_cache, monkeypatch):
    path = workspace.deck("- {id: a, front: Q, back: A}")
    workspace.build(cache=False)
    assert not (private_cache / "cards").exists()
    monkeypatch.setenv("XDG_CACHE_HOME", str(path))
    workspace.build()
    assert sorted(os.listdir()) == ["build", "cards"]  # noqa: PTH208


def test_the_cache_is_bounded(workspace, private_cache, monkeypatch):
    monkeypatch.setattr(limits, "CACHE_BYTES", 3000)
    for number in range(10):
        workspace.deck("- {id: a, front: Q, back: A}", f"deck{number}")
    srmdeck.check()
    assert 0 < sum(file.stat().st_size for file in (private_cache / "cards").iterdir()) <= 3000


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_several_processes_give_the_same_report_as_one(method, workspace, monkeypatch):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"this system cannot {method}")
    workspace.write("cards/bench.yaml", decks.deck(600).replace(r"\approx 0.", r"\approx 1."))
    monkeypatch.setattr(batch, "cores", lambda: 1)
    alone = srmdeck.check(cache=False)
    monkeypatch.setattr(batch, "cores", lambda: 2)
    monkeypatch.setattr(batch, "start_method", lambda: method)
    # The first chunks are compiled here, as when cards turn out to be harder than most.
    answers = iter([False, False])
    monkeypatch.setattr(batch, "is_worth_a_pool", lambda _: next(answers, True))
    assert srmdeck.check() == alone == srmdeck.check()
    assert alone.claims.wrong > 10
