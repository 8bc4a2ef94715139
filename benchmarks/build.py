"""Times srmdeck, and prints the tables of `docs/performance.md`: `python -m benchmarks.build [TABLE...]`.

The tables are `peer`, `commands`, `features` and `library`. The first installs anki-yaml-tool, unless the variable
`SRMDECK_PEER` names its command.
"""

import compileall
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import yaml

import srmdeck
from benchmarks import decks
from benchmarks.timing import SRMDECK, Run, installed, timed

PEER = "anki-yaml-tool==0.4.0"
DECK = "cards/bench.yaml"
LIBRARY = Path(__file__).parent.parent / "cards"
BUILD = (*SRMDECK, "build")
API_BUILD = (sys.executable, "-c", "import srmdeck; assert srmdeck.build().ok")
UNREMEMBERING_BUILD = (
    *(sys.executable, "-c"),
    "from srmdeck import cli; from srmdeck.text.shapes import Memo; Memo.LONGEST = 0; cli.run()",
    "build",
)
"""As if no two cards had one shape. The generated decks have few, which flatters srmdeck."""
REPEATS = 3
ROUNDS = 15
"""How often each takes its turn beside the peer."""

Step = tuple[Sequence[str | Path], Callable[[Path], object]]
"""A command, and what to do in its folder before each run."""


@contextmanager
def project(files: dict[str, str]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        Path(name, "cards").mkdir()
        for path, text in files.items():
            Path(name, path).write_text(text, "utf-8")
        yield Path(name)


def forget(folder: Path) -> None:
    """Back to a first run: no cache, no lock and no output."""
    for name in (".cache", "build", "imported"):
        shutil.rmtree(folder / name, ignore_errors=True)
    for lock in folder.glob("cards/*.lock"):
        lock.unlink()


def edit_one_card(folder: Path) -> None:
    """Reword a worked problem, so that the audit has to run."""
    path = folder / DECK
    path.write_text(path.read_text("utf-8").replace("A lower value", "A much lower value", 1), "utf-8")


def medians(folder: Path, steps: Sequence[Step], rounds: int = REPEATS) -> list[Run]:
    """The steps take turns, so that each meets the same load on the machine."""
    runs: list[list[Run]] = [[] for _ in steps]
    for _ in range(rounds):
        for (command, prepare), own in zip(steps, runs, strict=True):
            prepare(folder)
            own.append(timed(command, folder))
    return [Run(*map(statistics.median, zip(*own, strict=True))) for own in runs]


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def measure(
    name: str, folder: Path, *arguments: str, prepare: Callable[[Path], object] = forget, rounds: int = REPEATS
) -> None:
    (run,) = medians(folder, [((*SRMDECK, *arguments), prepare)], rounds)
    row(name, run.seconds, run.processor_seconds)


def heading(title: str) -> None:
    print(f"| {title} | Seconds | Processor seconds |\n|---|--:|--:|")


def against_the_peer() -> None:
    print("| Build | Seconds | anki-yaml-tool | Ratio | Target |\n|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as home:
        peer = os.environ.get("SRMDECK_PEER") or installed(PEER, Path(home)) / "anki-yaml-tool"
        steps: list[Step] = [((peer, "build", "--file", "peer.yaml", "--output", "peer.apkg"), forget), (BUILD, forget)]

        def seconds(count: int, *more: Step) -> list[float]:
            with project({DECK: decks.deck(count), "peer.yaml": decks.peer_deck(count)}) as folder:
                return [run.seconds for run in medians(folder, [*steps, *more], ROUNDS)]

        theirs, ours = seconds(100)
        row("100 cards, nothing cached", ours, theirs, ours / theirs, "at most 1.5; the goal is 1.0")
        theirs, ours, edited, unalike = seconds(10_000, (BUILD, edit_one_card), (UNREMEMBERING_BUILD, forget))
        row("10,000 cards, nothing cached", ours, theirs, ours / theirs, "at most 0.65; the goal is 0.5")
        row("The same after editing one card", edited, theirs, edited / theirs, "at most 0.3")
        row("10,000 cards, each read from scratch", unalike, theirs, unalike / theirs, "")
    with project({DECK: decks.deck(100_000)}) as folder:
        large = timed(BUILD, folder)
    ratio = f"{large.seconds / ours:.1f} × our 10,000, {large.megabytes:,.0f} MB"
    row("100,000 cards, nothing cached", large.seconds, "", ratio, "at most 11 ×, under 1,500 MB")


def commands() -> None:
    heading("10,000 cards")
    with project({DECK: decks.deck(10_000)}) as folder:
        (run,) = medians(folder, [(API_BUILD, forget)])
        row("`srmdeck.build()` from Python, nothing cached", run.seconds, run.processor_seconds)
        measure("`check`, nothing cached", folder, "check")
        measure("`check` after editing one card", folder, "check", prepare=edit_one_card)
        measure("`fix` after editing one card", folder, "fix", prepare=edit_one_card)
        measure("`build --to site`, nothing cached", folder, "build", "--to", "site")
        timed((*BUILD, "--out", "exports"), folder)
        identity = ("-c", "user.name=Bench", "-c", "user.email=bench@example.org")
        for arguments in (("init", "-q"), ("add", "cards"), (*identity, "commit", "-qm", "Add a deck")):
            subprocess.run(["git", *arguments], cwd=folder, check=True)
        measure(
            "`import --update` of an unchanged `.apkg`",
            folder,
            "import",
            "--update",
            "exports/bench.apkg",
            prepare=Path.exists,
        )
        edit_one_card(folder)
        timed(BUILD, folder)
        measure("`diff HEAD` with one card edited", folder, "diff", "HEAD", prepare=Path.exists)
        row("A `serve` reload after editing one card", serve_reload(folder, "bench", edit_one_card), "")
        shutil.rmtree(folder / "cards")
        for name in ("apkg", "csv", "json"):
            measure(f"`check` of `.{name}`, nothing cached", folder, "check", f"exports/bench.{name}")
            measure(f"`import` of `.{name}`", folder, "import", f"exports/bench.{name}", "--out", "imported")


def features() -> None:
    heading("`build`, nothing cached")
    note_type = {"cards/problem.note-type.yaml": decks.NOTE_TYPE}
    for name, files in {
        "500 decks of 20 cards": {f"cards/d{n}.yaml": decks.deck(20, f"d{n}", n) for n in range(500)},
        "100 templates of 100 variants": {DECK: decks.template_deck(100, 100)},
        "100 choice cards of 100 variants": {DECK: decks.choice_deck(100, 100)},
        "100 statement pools of 100 variants": {DECK: decks.pool_deck(100, 100)},
        "5,000 cloze notes of two cards": {DECK: decks.cloze_deck(5_000)},
        "10,000 cards of a declared note type": {DECK: decks.declared_deck(10_000), **note_type},
    }.items():
        with project(files) as folder:
            measure(name, folder, "build", rounds=1)
            if (variants := folder / "build/bank.json").exists():
                (folder / DECK).write_text(decks.written_out(variants.read_text("utf-8")), "utf-8")
                measure("The same variants, written out as cards", folder, "build", rounds=1)


def library() -> None:
    heading("The library")
    with project({}) as folder:
        shutil.copytree(LIBRARY, folder / "cards", dirs_exist_ok=True)
        path = max((folder / "cards").rglob("*.yaml"), key=lambda each: each.stat().st_size)

        def forget_all_but_locks(_: Path) -> None:
            shutil.rmtree(folder / ".cache", ignore_errors=True)

        def edit(_: Path) -> None:
            text = re.sub(r"(?m)^( +)back: \|\n", r"\g<0>\1  Indeed.\n", path.read_text("utf-8"), count=1)
            path.write_text(text, "utf-8")

        measure("`build`, nothing cached", folder, "build", prepare=forget_all_but_locks)
        measure("`build` after editing one card", folder, "build", prepare=edit)
        measure("`build --to site` after editing one card", folder, "build", "--to", "site", prepare=edit)
        deck_id = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)["id"]
        row("A `serve` reload after editing one card", serve_reload(folder, deck_id, edit), "")


def serve_reload(folder: Path, deck_id: str, edit: Callable[[Path], object]) -> float:
    """From the moment that a save is noticed until the deck's page has been sent."""
    os.environ["XDG_CACHE_HOME"] = str(folder / ".cache")
    times = []
    with srmdeck.serve(folder / "cards", port=0) as preview:
        page = f"{preview.url}deck-{deck_id}.html"
        urllib.request.urlopen(page).read()
        for _ in range(REPEATS):
            edit(folder)
            started = time.perf_counter()
            preview.rebuild()
            urllib.request.urlopen(page).read()
            times.append(time.perf_counter() - started)
    return statistics.median(times)


TABLES = {"peer": against_the_peer, "commands": commands, "features": features, "library": library}


def main() -> None:
    # pip compiles an installed package, as it does the peer, but not a checkout.
    compileall.compile_dir(Path(srmdeck.__file__).parent, quiet=1)
    if unknown := set(sys.argv[1:]) - TABLES.keys():
        raise SystemExit(f"There is no table {unknown.pop()}; name any of {', '.join(TABLES)}.")
    for name in sys.argv[1:] or TABLES:
        TABLES[name]()
        print()


if __name__ == "__main__":
    main()
