"""The quick reading of a sound deck, which keeps no positions: only a finding needs one.

It gives up on anything that `TreeBuilder` would have to explain or expand, so the two always agree.
"""

from collections.abc import Iterator, Mapping
from sys import intern
from typing import Any

import yaml
from yaml import MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent

from srmdeck import limits
from srmdeck.diagnostics import KeyPath
from srmdeck.readers import yaml_traps
from srmdeck.readers.document import Document, Place
from srmdeck.readers.yaml_tree import TreeBuilder
from srmdeck.source import Source

_Extent = tuple[int, int, int]
"""A card's column, start and end."""


class _UnusualError(Exception):
    pass


def read_quickly(source: Source) -> Document | None:
    reader = _Reader(source.text)
    try:
        data = reader.deck()
    except (_UnusualError, yaml.YAMLError):
        return None
    return Document(source, data, _PlacesOnDemand(source, reader.cards))


class _Reader:
    def __init__(self, text: str) -> None:
        self.cards: list[_Extent] = []
        self._text = text
        self._next_event: Any = yaml.CBaseLoader(text).get_event

    def deck(self) -> object:
        *_, first = (self._next_event() for _ in range(3))
        data = self._collection(first, ())
        self._next_event()
        if type(self._next_event()) is not yaml.StreamEndEvent:
            raise _UnusualError
        return data

    def _collection(self, event: Any, path: KeyPath) -> object:
        kind = type(event)
        if kind not in (MappingStartEvent, SequenceStartEvent) or event.anchor or event.tag:
            raise _UnusualError
        if len(path) > limits.YAML_DEPTH:
            raise _UnusualError
        value, last = self._mapping(path) if kind is MappingStartEvent else self._sequence(path)
        start, end = event.start_mark, last.end_mark.index
        if event.flow_style and yaml_traps.in_brackets(self._text, path, value, start.index, end):
            raise _UnusualError
        if len(path) == 2 and path[0] == "cards":
            self.cards.append((start.column, start.index, end))
        return value

    def _mapping(self, path: KeyPath) -> tuple[dict[str, object], Any]:
        mapping: dict[str, object] = {}
        next_event, prose_keys = self._next_event, yaml_traps.PROSE_KEYS
        is_nested = len(path) > 2
        while type(event := next_event()) is ScalarEvent:
            if (key := intern(event.value)) in mapping:
                raise _UnusualError
            if type(event := next_event()) is not ScalarEvent:
                mapping[key] = self._collection(event, (*path, key))
                continue
            # Nearly every value of a large deck passes this test, which saves it a call.
            if (
                event.anchor
                or event.tag
                or ((style := event.style) != "|" and (style or is_nested or key in prose_keys))
            ):
                self._inspect(event, (*path, key))
            mapping[key] = event.value
        if type(event) is not MappingEndEvent or "<<" in mapping:
            raise _UnusualError
        return mapping, event

    def _sequence(self, path: KeyPath) -> tuple[list[object], Any]:
        items: list[object] = []
        while type(event := self._next_event()) is not SequenceEndEvent:
            if type(event) is not ScalarEvent:
                items.append(self._collection(event, (*path, len(items))))
                continue
            if path == ("cards",):
                raise _UnusualError
            self._inspect(event, (*path, len(items)))
            items.append(event.value)
        return items, event

    def _inspect(self, scalar: Any, path: KeyPath) -> None:
        start, end = scalar.start_mark.index, scalar.end_mark.index
        if scalar.anchor or scalar.tag or yaml_traps.in_scalar(self._text, path, scalar.style, start, end):
            raise _UnusualError


class _PlacesOnDemand(Mapping[KeyPath, Place]):
    """Reads a card again when one of its places is asked for, and the whole deck for any other place."""

    def __init__(self, source: Source, cards: list[_Extent]) -> None:
        self._source, self._cards = source, cards
        self._known: dict[KeyPath, Place] = {}

    def __getitem__(self, path: KeyPath) -> Place:
        index = path[1] if len(path) > 1 and path[0] == "cards" else None
        if not isinstance(index, int) or index >= len(self._cards):
            return self._all()[path]
        if path[:2] not in self._known:
            column, start, end = self._cards[index]
            self._read(" " * column + self._source.text[start:end], start - column, path[:2])
        return self._known[path]

    def __iter__(self) -> Iterator[KeyPath]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def _all(self) -> dict[KeyPath, Place]:
        if () not in self._known:
            self._read(self._source.text, 0, ())
        return self._known

    def _read(self, piece: str, offset: int, path: KeyPath) -> None:
        builder = TreeBuilder(self._source)
        builder.build(piece, offset, path)
        self._known |= builder.places
