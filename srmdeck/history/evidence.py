"""What learners may have, by the word of everything but the decks' own locks: git, and the locks of other decks."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from srmdeck.deck import Deck
from srmdeck.files import working_tree
from srmdeck.history.lock import Entry, lock_path, parse_line
from srmdeck.history.neighbours import card_ids, deck_of, locks_around, readable_entries
from srmdeck.history.witness import Witness


class Evidence:
    """Git is asked, and files are read, only when a question needs it."""

    def __init__(self, decks: Sequence[Deck], own_texts: Mapping[str, str], cache: bool) -> None:
        self._own_texts, self._cache = own_texts, cache
        folders = {folder: folder.resolve() for folder in {deck.path.parent for deck in decks}}
        self._own = {deck.id: folders[deck.path.parent] / lock_path(deck).name for deck in decks}
        self._roots = {folder: working_tree(folder) for folder in folders.values()}
        self._card_ids: dict[str, set[str | None] | None] = {}
        self._committed: dict[str, set[str]] = {}

    @cached_property
    def witnesses(self) -> dict[Path, Witness]:
        """By the root of each checkout that holds a deck."""
        checkouts = {
            root for root in self._roots.values() if (root / ".git").is_file() or (root / ".git/HEAD").exists()
        }
        return {root: Witness(root, self._own, self._cache) for root in sorted(checkouts)}

    @cached_property
    def past(self) -> list[Entry]:
        """The lines that were once committed, but for those that the decks' own locks still have."""
        return [entry for _, _, entries in self._past_by_lock for entry in entries]

    @cached_property
    def elsewhere(self) -> list[Entry]:
        """The lines of other decks' locks, as they are on disk."""
        return [entry for path in self._neighbours.values() for entry in readable_entries(path)]

    def places_of(self, deck: Deck) -> Iterator[tuple[Witness, Path]]:
        """Wherever git has had a lock that knows a note of this deck under its id."""
        guids = {note.guid for note in deck.notes} if self._past_by_lock else set()
        for witness, path, entries in self._past_by_lock:
            if path.stem == deck.id and any(entry.guid in guids for entry in entries):
                yield witness, path

    def is_elsewhere(self, entry: Entry) -> bool:
        """Whether the line's card is still in a deck that was not named."""
        if (lock := self._neighbours.get(entry.deck)) is None:
            return False
        if entry.deck not in self._card_ids:
            self._card_ids[entry.deck] = card_ids(lock)
        ids = self._card_ids[entry.deck]
        return ids is None or entry.id in ids or entry.id.rpartition(".")[0] in ids

    def is_committed(self, entry: Entry) -> bool:
        """Whether the latest commit has a line for this note, in the lock of one of the decks in hand."""
        if entry.deck not in self._committed:
            lock = self._own.get(entry.deck)
            witness = lock and self.witnesses.get(self._roots[lock.parent])
            lines = witness.text(lock).split("\n") if lock and witness else []
            self._committed[entry.deck] = {each.guid for line in lines if (each := parse_line(line, entry.deck))}
        return entry.guid in self._committed[entry.deck]

    def deck_when_locked(self, deck: Deck) -> str:
        """The text of a deck in the commit that last changed its lock, or nothing."""
        lock = self._own[deck.id]
        witness = self.witnesses.get(self._roots[lock.parent])
        commit = witness and witness.last_change(lock)
        return witness.text(lock.with_name(deck.path.name), commit) if witness and commit else ""

    @cached_property
    def _past_by_lock(self) -> list[tuple[Witness, Path, list[Entry]]]:
        return [
            (witness, path, list(witness.entries(path, self._own_texts.get(path.stem, ""))))
            for witness in self.witnesses.values()
            for path in witness.paths
            if not self._is_a_namesake(path)
        ]

    @cached_property
    def _neighbours(self) -> dict[str, Path]:
        tracked = (path for witness in self.witnesses.values() for path in witness.paths)
        near = (path for folder, root in self._roots.items() for path in locks_around(folder, root))
        paths = sorted({*near, *tracked})
        return {path.stem: path for path in paths if path.stem not in self._own and _is_there(path)}

    def _is_a_namesake(self, lock: Path) -> bool:
        """Two decks with one id, such as a deck and its translation, are built apart and are for different learners."""
        own = self._own.get(lock.stem, lock)
        # Git and the user may spell one folder in two ways, where the system ignores case or accents.
        return own != lock and _is_there(lock.parent) and not lock.parent.samefile(own.parent) and bool(deck_of(lock))


def _is_there(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (git may remember a name that is too long for `Path.exists`)
