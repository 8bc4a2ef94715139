"""Remembers compiled cards by their content, in the user's cache folder.

A deck has one file there: chunks of pickled cards, each after its checksum and length. The checksum also covers
everything else that a result depends on, so a chunk that is damaged, or was made by other code or for other settings,
is simply not used. New chunks are added at the end as they are made, so that an edit does not rewrite the rest, and an
interrupted run loses nothing.
"""

import io
import marshal
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from srmdeck import limits
from srmdeck.compiler.units import CompiledCard, Context
from srmdeck.deck import Fingerprint, Media, Note
from srmdeck.diagnostics import Rule, SrmdeckError, TextError
from srmdeck.files import replace_files, user_cache
from srmdeck.judgements import VerdictCounts

Entries = dict[bytes, CompiledCard]

_LIBRARIES = ("mpmath", "nh3", "pint", "pydantic", "pydantic_core", "pyromark", "selectolax", "sympy")
_HEADER = Struct("<32sQ")
_MOST_UNUSED = 0.25
"""The share of a file's cards that may be out of date before it is written anew."""


class _Chunk(NamedTuple):
    entries: Entries
    stored: tuple[bytes | memoryview, bytes | memoryview] | None
    """Its header and its body, if just these entries are packed already."""


def card_key(card: object) -> bytes:
    try:
        # Twice as quick as `repr`, for plain data. Later versions record which objects are shared.
        spelt = marshal.dumps(card, 2)  # type: ignore[arg-type]
    except ValueError:
        spelt = repr(card).encode()
    return sha256(spelt).digest()[:16]


def pack(entries: Entries) -> bytes:
    pickler = pickle.Pickler(packed := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = dict.fromkeys((CompiledCard, Note, Fingerprint, VerdictCounts), _as_a_tuple)
    pickler.dump(entries)
    return packed.getvalue()


def _as_a_tuple(record: tuple[object, ...]) -> tuple[Callable[..., object], tuple[object, ...]]:
    """A named tuple's own way with pickle runs Python code for each one that is loaded."""
    return tuple.__new__, (type(record), tuple(record))


def unpack(packed: bytes | memoryview) -> Entries:
    entries: Entries = pickle.loads(packed)
    return entries


class DeckCache:
    def __init__(self, deck_path: Path, context: Context, enabled: bool) -> None:
        self.cards: Entries = {}
        self._old: list[_Chunk] = []
        self._new: list[_Chunk] = []
        self._cards_in_file, self._is_whole = 0, True
        """Whether all of the file can be read, so that more can go at its end."""
        self._context = context
        self._found: dict[str, Media | None] = {}
        self._enabled = enabled
        if enabled:
            # The deck's folder is left out, so that `diff` finds the cards of an old revision in a scratch folder.
            self._file = _folder() / card_key((Path.cwd(), deck_path.name, context.deck_id, context.judgements)).hex()
            self._settings = _code_fingerprint() + card_key(
                context._replace(folder=Path(), archive=None, is_audited=True)
            )
            with suppress(OSError):
                self._load(self._file.read_bytes())

    def _load(self, content: bytes) -> None:
        rest, self._is_whole = memoryview(content), False
        while len(rest) >= _HEADER.size:
            checksum, length = _HEADER.unpack_from(rest)
            header, packed, rest = rest[: _HEADER.size], rest[_HEADER.size :][:length], rest[_HEADER.size :][length:]
            if checksum != self._checksum(packed):
                return
            entries = unpack(packed)
            current = {key: card for key, card in entries.items() if not card.files or self._has_same_files(card)}
            self._old.append(_Chunk(current, (header, packed) if len(current) == len(entries) else None))
            self._cards_in_file += len(entries)
            self.cards |= current
        self._is_whole = not rest

    def _has_same_files(self, card: CompiledCard) -> bool:
        """Each is found and hashed as in a fresh compile, so an edit or a link out of the tree cannot slip by."""
        from srmdeck.render.media import Reference, resolve

        for target, _ in card.files:
            if target not in self._found:
                try:
                    self._found[target] = resolve(Reference(0, 0, target), self._context.folder, self._context.archive)
                except TextError:
                    self._found[target] = None
        return all(self._found[target] == media for target, media in card.files)

    def _checksum(self, body: bytes | memoryview) -> bytes:
        checksum = sha256(self._settings)
        checksum.update(body)
        return checksum.digest()

    def add(self, entries: Entries, packed: bytes | None) -> None:
        self.cards |= entries
        if not (self._enabled and self._context.is_audited):
            return
        if lasting := {key: card for key, card in entries.items() if _can_be_kept(card)}:
            stored = self._stored(packed if packed and len(lasting) == len(entries) else pack(lasting))
            self._new.append(_Chunk(lasting, stored))
            if self._is_whole:
                self._append(b"".join(stored))

    def _append(self, content: bytes) -> None:
        with suppress(OSError):
            if len(self._new) == 1:
                self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            with self._file.open("ab") as file:
                file.write(content)

    def _stored(self, body: bytes) -> tuple[bytes, bytes]:
        return _HEADER.pack(self._checksum(body), len(body)), body

    def tidy(self, live_keys: list[bytes]) -> bool:
        """Write the file anew if it is damaged or has too many old cards. Returns whether any card was added."""
        if not self._new:
            return False
        live = set(live_keys)
        in_use = sum(len(live.intersection(chunk.entries)) for chunk in self._old)
        if not self._is_whole or in_use < self._cards_in_file * (1 - _MOST_UNUSED):
            with suppress(OSError, SrmdeckError):
                replace_files({self._file: b"".join(self._pieces(self._old + self._new, live))})
        return True

    def _pieces(self, chunks: list[_Chunk], live: set[bytes]) -> Iterator[bytes | memoryview]:
        """Only a chunk that has lost a card is packed again."""
        for entries, stored in chunks:
            if stored and live.issuperset(entries):
                yield from stored
            elif kept := {key: card for key, card in entries.items() if key in live}:
                yield from self._stored(pack(kept))


def prune() -> None:
    """Delete the files that were written longest ago, until the rest fit."""
    with suppress(OSError), os.scandir(_folder()) as files:
        total = 0
        for _, size, path in sorted(
            ((file.stat().st_mtime, file.stat().st_size, file.path) for file in files), reverse=True
        ):
            if (total := total + size) > limits.CACHE_BYTES:
                Path(path).unlink()


def _folder() -> Path:
    return user_cache() / "cards"


def _can_be_kept(card: CompiledCard) -> bool:
    """A missing file may turn up. One that was found is looked at again before the card is used."""
    if card.findings and any(finding.rule is Rule.BAD_MEDIA for finding in card.findings):
        return False
    for note in card.notes:
        if note.declared and note.declared.reads_files:
            return False
        if note.media and not {media for _, media in card.files}.issuperset(note.media):
            return False
    return True


@cache
def _code_fingerprint() -> bytes:
    """Of Python, of our own files, and of the libraries that compile a card. Like Python, it trusts sizes and times."""
    stamps: list[object] = [sys.version, *_stamps(str(Path(__file__).parent.parent))]
    for library in _LIBRARIES:
        if (spec := find_spec(library)) and spec.origin:
            status = Path(spec.origin).stat()
            stamps.append((spec.origin, status.st_size, status.st_mtime_ns))
    return card_key(stamps)


def _stamps(folder: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in sorted(entries, key=lambda each: each.name):
            if not entry.is_dir():
                status = entry.stat()
                yield entry.path, status.st_size, status.st_mtime_ns
            elif entry.name != "__pycache__":
                yield from _stamps(entry.path)
