"""The locks of a set of decks, and the times that a build would give their notes."""

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from srmdeck.deck import Deck, Note
from srmdeck.diagnostics import Diagnostic, RefusedError, Rule, plural, shorten
from srmdeck.files import read_source
from srmdeck.history.evidence import Evidence
from srmdeck.history.lock import NOTE_TYPE, Entry, Lock, format_lock, latest, lock_path, parse_lock
from srmdeck.history.stamps import Rivals, contents, restamp, unstamped
from srmdeck.history.upgrade import Upgrader
from srmdeck.source import Span


class Ledger:
    def __init__(self, decks: Sequence[Deck], cache: bool = True) -> None:
        self.decks = decks
        self.locks: dict[str, Lock] = {}
        """By deck id, with lines of format 1 upgraded where they are current. A deck that was never built has none."""
        self.problems: list[Diagnostic] = []
        self._texts: dict[str, str] = {}
        self._outvoted: list[Entry] = []
        self._untidy: set[str] = set()
        self.evidence = Evidence(decks, self._texts, cache)
        self._upgraders = {deck.id: Upgrader(deck, self.evidence.deck_when_locked) for deck in decks}
        for deck in decks:
            try:
                if lock_path(deck).is_file():
                    self._read(deck)
            except RefusedError as error:
                self.problems.append(error.diagnostic._replace(deck=deck.id))
        for deck in decks:
            self._upgrade(deck)

    @cached_property
    def is_up_to_date(self) -> bool:
        """Whether the locks have a line for just these notes, with just this content."""
        return all(
            (deck.id in self.locks or not deck.notes)
            and {
                guid: entry.fingerprint.content
                for guid, entry in self.locks.get(deck.id, {}).items()
                if not entry.deleted
            }
            == contents(deck)
            for deck in self.decks
        )

    @cached_property
    def rivals(self) -> Rivals:
        """Only the lines that can bear on a note's time: those no older than its own."""
        others = [*self._outvoted, *self.evidence.past, *(() if self.is_up_to_date else self.evidence.elsewhere)]
        if len(self.locks) > 1 or len(self.locks) < len(self.decks):
            others += [entry for lock in self.locks.values() for entry in lock.values()]
        rivals: dict[str, list[Entry]] = {}
        for entry in others:
            if entry.kind == NOTE_TYPE:
                rivals.setdefault(entry.guid, []).append(entry)
            if entry.guid not in self._homes:
                continue
            deck_id, _ = self._homes[entry.guid]
            own = self.locks.get(deck_id, {}).get(entry.guid)
            # A line of format 1 with the same time is the one that the note's own was upgraded from.
            if own and (entry is own or entry.time < own.time + entry.is_format_1):
                continue
            # Decks that are built apart may share guids, as translations do.
            if not (own and entry.deck != deck_id and self.evidence.is_elsewhere(entry)):
                rivals.setdefault(entry.guid, []).append(self.upgraded(entry))
        return rivals

    def upgraded(self, entry: Entry) -> Entry:
        """A line of format 1 in today's format, if it stands for what its note is now."""
        if not entry.is_format_1 or entry.guid not in self._homes:
            return entry
        deck_id, note = self._homes[entry.guid]
        return self._upgraders[deck_id].upgraded(entry, note)

    def restamped(self, now: int, send_tags: bool = False) -> dict[str, Lock]:
        return {deck.id: restamp(deck, self.locks.get(deck.id, {}), self.rivals, now, send_tags) for deck in self.decks}

    def changed_files(self, locks: Mapping[str, Lock]) -> dict[Path, bytes]:
        changed = (deck for deck in self.decks if deck.id in self._untidy or self.locks.get(deck.id) != locks[deck.id])
        return {lock_path(deck): format_lock(locks[deck.id]) for deck in changed}

    def outdated(self, deck_id: str, lock: Lock) -> list[Entry]:
        """The lines of a restamped lock that differ from those on disk in more than bookkeeping."""
        old = self.locks.get(deck_id, {})
        changed = (entry for guid, entry in lock.items() if entry is not old.get(guid))
        return [entry for entry in changed if entry.guid not in old or _essence(old[entry.guid]) != _essence(entry)]

    def stale(self, locks: Mapping[str, Lock]) -> Iterator[Diagnostic]:
        """What `--locked` reports in place of writing."""
        for deck in self.decks:
            ids = [entry.id for entry in self.outdated(deck.id, locks[deck.id])]
            if ids or deck.id not in self.locks:
                which = f"out of date for {plural(len(ids), 'note')}: {shorten(', '.join(ids))}"
                message = f"the lock is {which if deck.id in self.locks else 'missing'}"
                hint = "run `srmdeck build --no-locked`, and commit the lock"
                yield Diagnostic(Rule.STALE_LOCK, message, Span(lock_path(deck).as_posix()), hint, deck=deck.id)

    @cached_property
    def _homes(self) -> dict[str, tuple[str, Note]]:
        return {note.guid: (deck.id, note) for deck in self.decks for note in deck.notes}

    def _read(self, deck: Deck) -> None:
        source = read_source(lock_path(deck))
        entries = parse_lock(source)
        self._texts[deck.id] = source.text
        self.locks[deck.id] = lock = latest(entries)
        if len(lock) < len(entries):
            self._outvoted += [entry for entry in entries if lock[entry.guid] is not entry]
            self._untidy.add(deck.id)

    def _upgrade(self, deck: Deck) -> None:
        lock = self.locks.get(deck.id, {})
        for note in deck.notes if any(entry.is_format_1 for entry in lock.values()) else ():
            if (entry := lock.get(note.guid)) and entry.is_format_1:
                lock[note.guid] = self.upgraded(entry)
                self._untidy.add(deck.id)


def _essence(entry: Entry) -> tuple[str, int, str, bool]:
    return entry.id, entry.time, entry.fingerprint.content, entry.deleted


def first_locks(decks: Sequence[Deck], times: Mapping[str, int] | None = None) -> dict[Path, bytes]:
    """Lock files for new decks. `times` holds, by guid, those of the notes and note types that learners have."""
    now, times = int(time.time()), times or {}
    return {
        lock_path(deck): format_lock(
            {entry.guid: entry._replace(time=times.get(entry.guid, now)) for entry in unstamped(deck)}
        )
        for deck in decks
    }
