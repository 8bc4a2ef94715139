"""What `check` and `build` report about learners' history."""

import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from srmdeck.compiler.decks import CompiledDeck
from srmdeck.deck import Deck
from srmdeck.diagnostics import Diagnostic, Finding, Rule, Severity
from srmdeck.history.breaks import Break, find_breaks
from srmdeck.history.ledger import Ledger
from srmdeck.history.lock import NOTE_TYPE, latest, lock_path
from srmdeck.history.neighbours import locks_under, orphan_locks
from srmdeck.history.witness import Witness
from srmdeck.source import Span

_FETCH = "run `git fetch --unshallow`, or in a GitHub workflow give actions/checkout `fetch-depth: 0`"


def history_problems(ledger: Ledger, lockable: Sequence[CompiledDeck], given: Sequence[Path]) -> Iterator[Diagnostic]:
    """`given` holds the files and folders that the user named."""
    by_path = {compiled.deck.path: compiled for compiled in lockable}
    orphans = list(_orphans(ledger.decks, given))
    yield from (*ledger.problems, *orphans, *lost_locks(ledger))
    # One orphaned lock says all there is to say about its notes.
    orphaned = {orphan.deck for orphan in orphans}
    for rule, deck, note, message, remedy, origin in breaks(ledger):
        if origin.kind == NOTE_TYPE and note.declared:
            yield Diagnostic(rule, message, Span(note.declared.type.path.as_posix()), remedy, deck=deck.id)
        elif origin.deck not in orphaned:
            compiled = by_path[deck.path]
            finding = Finding(rule, message, compiled.card_path(note, "id"), (0, len(note.id)), remedy)
            yield compiled.document.diagnose(finding)


def breaks(ledger: Ledger) -> Iterator[Break]:
    if ledger.is_up_to_date:
        return iter(())
    evidence = ledger.evidence
    own = latest(entry for lock in ledger.locks.values() for entry in lock.values())
    # Deleting a line by hand is how an author drops a card's history on purpose.
    past = {
        guid: entry._replace(deleted=True)
        for guid, entry in latest(entry for entry in evidence.past if entry.guid not in own).items()
        if not (entry.deck in ledger.locks and evidence.is_committed(entry))
    }
    released = past | latest([*own.values(), *evidence.elsewhere])
    if not released:
        return iter(())
    guids = {note.guid for deck in ledger.decks for note in deck.notes}
    # A card may be pasted into its new deck and built before it is cut from its old one.
    cut = {
        e.fingerprint.wording
        for e in own.values()
        if e.guid not in guids and not e.deleted and evidence.is_committed(e)
    }
    copies = (entry for entry in own.values() if entry.fingerprint.wording in cut and entry.guid in guids)
    drafts = {entry.guid for entry in copies if not evidence.is_committed(entry)}
    return find_breaks(ledger.decks, released, evidence.is_elsewhere, drafts)


def lost_locks(ledger: Ledger) -> Iterator[Diagnostic]:
    """The locks that are gone, although git has them."""
    for deck in ledger.decks:
        if not lock_path(deck).is_file() and (places := list(ledger.evidence.places_of(deck))):
            message = "this lock is gone, and it records what learners have"
            hint = _how_to_restore(deck, places)
            yield Diagnostic(Rule.BAD_LOCK, message, Span(lock_path(deck).as_posix()), hint, deck=deck.id)


def blind_spots(ledger: Ledger) -> Iterator[Diagnostic]:
    """Why a reverted change might go unnoticed in this checkout."""
    for witness in ledger.evidence.witnesses.values() if ledger.locks else ():
        deck = next(deck for deck in ledger.decks if deck.path.parent.resolve().is_relative_to(witness.root))
        span = Span(lock_path(deck).as_posix())
        if witness.hides_a_revert():
            message = "this commit is a revert, and this clone is too shallow to show what learners were given before"
            yield Diagnostic(Rule.STALE_LOCK, message, span, _FETCH)
        elif witness.is_shallow or witness.failure:
            message = f"a reverted change may go unnoticed, because {witness.failure or 'this clone is shallow'}"
            yield Diagnostic(Rule.STALE_LOCK, message, span, _FETCH * witness.is_shallow, severity=Severity.NOTE)


def _how_to_restore(deck: Deck, places: list[tuple[Witness, Path]]) -> str:
    wanted = deck.path.parent.resolve() / lock_path(deck).name
    witness, path = max(places, key=lambda place: (place[1] == wanted, place[1].is_file()))
    name = Path(os.path.relpath(path)).as_posix()
    if path.is_file():
        return f"move `{name}` beside the deck"
    source = "HEAD" if witness.text(path) else f"{witness.last_change(path)}~1"
    command = shlex.join(["git", "checkout", source, "--", name])
    return f"restore it with `{command}`" + ("" if path == wanted else ", and move it beside the deck")


def _orphans(decks: Sequence[Deck], given: Sequence[Path]) -> Iterator[Diagnostic]:
    ids: dict[Path, set[str]] = {lock.parent: set() for root in given for lock in locks_under(root)}
    for deck in decks:
        ids.setdefault(deck.path.parent, set()).add(deck.id)
    read = {deck.path for deck in decks}
    for folder, deck_ids in ids.items():
        yield from orphan_locks(folder, deck_ids, read)
