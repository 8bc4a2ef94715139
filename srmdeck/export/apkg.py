"""Anki packages: one for each deck, and one for each group.

genanki lays out the collection and its note types. The notes go in through our own rows, because genanki stamps
them all with one time, which would overwrite every edit that learners have made, and misses nested clozes.
"""

import io
import json
import re
import sqlite3
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import chain, count

import genanki

from srmdeck.deck import Deck, Kind, anki_deck_name, digest
from srmdeck.export import Files, Release
from srmdeck.export.anki_media import AnkiMedia
from srmdeck.export.note_types import BASIC, CLOZE, STYLE_TIME
from srmdeck.history.lock import note_type_time
from srmdeck.processes import Task, on_every_core
from srmdeck.render.anki import anki_html, anki_text

_MODEL_IDS = {kind: (CLOZE if kind is Kind.CLOZE else BASIC).model_id for kind in Kind}
_ROWS_AT_A_TIME = 100
_DEFAULT_DECK = 1
_ANKIS_FIRST_YEAR = 1_136_073_600


def export(release: Release) -> Files:
    packages = {f"{deck.id}.apkg": [deck] for deck in release.decks} | _groups(release.decks)
    # A group of one deck is the same package under a second name.
    members = {name: tuple(deck.id for deck in decks) for name, decks in packages.items()}
    distinct = {members[name]: decks for name, decks in packages.items()}
    least_share = Task.WRITE_PACKAGE.least_share
    contents = on_every_core(lambda decks: _package(decks, release), list(distinct.values()), least_share)
    built = dict(zip(distinct, contents, strict=True))
    return {name: built[ids] for name, ids in members.items()}


def _groups(decks: Sequence[Deck]) -> dict[str, list[Deck]]:
    """A group's package holds all that Anki shows under its name: the groups inside it, and a deck of that name."""
    under: dict[str, list[Deck]] = {}
    for deck in sorted(decks, key=lambda deck: deck.teaching_order):
        levels = deck.anki_name.split("::")
        for depth in range(1, len(levels) + 1):
            under.setdefault("::".join(levels[:depth]).casefold(), []).append(deck)
    packages: dict[str, dict[str, Deck]] = {}
    for group in dict.fromkeys(deck.group for deck in decks if deck.group):
        members = under.get(name := anki_deck_name(group).casefold()) or [deck for deck in decks if deck.group == group]
        packages.setdefault(group_file_name(group), {}).update((deck.id, deck) for deck in members)
        top = anki_deck_name(group).partition("::")[0]
        if name and len(under[top.casefold()]) > len(members):
            packages.setdefault(group_file_name(top), {deck.id: deck for deck in under[top.casefold()]})
    return {name: sorted(members.values(), key=lambda deck: deck.teaching_order) for name, members in packages.items()}


def group_file_name(group: str) -> str:
    """A deck's id has no dot, so no deck can take this name."""
    slug = "-".join(re.findall(r"[a-z0-9]+", group.lower()))[:80]
    is_faithful = re.fullmatch(r"[A-Za-z0-9 -]{1,80}", group) and slug
    return f"group.{slug if is_faithful else '-'.join(filter(None, (slug, digest(group.casefold(), length=8))))}.apkg"


def _anki_deck_id(name: str) -> int:
    """Anki would rename a second deck called Default."""
    return _DEFAULT_DECK if name.casefold() == "default" else 2**40 + int(digest(name.casefold(), length=10), 16)


def _description(deck: Deck) -> str:
    credit = anki_text(" · ".join(filter(None, (deck.author, deck.license))))
    return anki_html(deck.description) + (credit and f"<p><small>{credit}</small></p>")


class _Collection(genanki.Deck):  # type: ignore[misc]
    """Writes all the decks at once: genanki rewrites its whole list of decks for each one that it adds."""

    def __init__(self, decks: Sequence[Deck], release: Release, media: AnkiMedia) -> None:
        super().__init__(_anki_deck_id(decks[0].anki_name), decks[0].anki_name)
        self._decks, self._locks, self._media = decks, release.locks, media
        own_kinds = {note.kind for deck in decks for note in deck.notes if not note.declared}
        if own_kinds or not any(deck.notes for deck in decks):
            self.add_model(BASIC)
        if Kind.CLOZE in own_kinds:
            self.add_model(CLOZE)

    def write_to_db(self, cursor: sqlite3.Cursor, timestamp: float, id_gen: Iterator[int]) -> None:
        super().write_to_db(cursor, timestamp, id_gen)
        listed, models = map(json.loads, cursor.execute("SELECT decks, models FROM col").fetchone())
        deck_ids = {deck.anki_name: _anki_deck_id(deck.anki_name) for deck in self._decks}
        notes, cards = [], []
        for deck in self._decks:
            deck_id, lock = deck_ids[deck.anki_name], self._locks[deck.id]
            for note in deck.notes:
                note_id, time = next(id_gen), lock[note.guid].time
                if declared := note.declared:
                    model_id, fields = declared.type.id, self._media.fields(note)
                    homes = [
                        deck_ids.get(name) or deck_ids.setdefault(name, _anki_deck_id(name)) for name in declared.decks
                    ]
                else:
                    model_id, fields = _MODEL_IDS[note.kind], note.anki_fields
                notes.append((note_id, note.guid, model_id, time, f" {note.anki_tags} ", "\x1f".join(fields)))
                for index, number in enumerate(note.cards):
                    home = homes[index] if declared else deck_id
                    cards.append((next(id_gen), note_id, home, number - 1, time, len(notes)))
        descriptions = {deck_ids[deck.anki_name]: _description(deck) for deck in self._decks}
        listed |= {
            str(key): genanki.Deck(key, name, descriptions.get(key, "")).to_json() for name, key in deck_ids.items()
        }
        models |= self._declared_models(deck_ids)
        cursor.execute("UPDATE col SET decks = ?, models = ?", (json.dumps(listed), json.dumps(models)))
        # Anki works out the sort field and the checksum itself. `due` puts new cards in the author's order.
        _insert(cursor, "notes", "(?, ?, ?, ?, -1, ?, ?, '', 0, 0, '')", notes)
        _insert(cursor, "cards", "(?, ?, ?, ?, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')", cards)

    def _declared_models(self, deck_ids: Mapping[str, int]) -> dict[str, object]:
        """Each with the latest time that any of the decks has for it."""
        dated = [
            (note_type_time(self._locks[deck.id], note_type.id), note_type)
            for deck in self._decks
            for note_type in deck.note_types
        ]
        models: dict[str, object] = {}
        for time, note_type in sorted(dated, key=lambda each: each[0]):
            model = json.loads(note_type.model) | {"mod": time, "usn": -1, "did": None, "req": []}
            for stored, template in zip(model["tmpls"], note_type.templates, strict=True):
                stored["did"] = deck_ids.get(template.deck)
            models[str(note_type.id)] = model
        return models


def _insert(cursor: sqlite3.Cursor, table: str, row: str, rows: Sequence[tuple[object, ...]]) -> None:
    """In half the time of `executemany`."""
    for first in range(0, len(rows), _ROWS_AT_A_TIME):
        some = rows[first : first + _ROWS_AT_A_TIME]
        cursor.execute(f"INSERT INTO {table} VALUES {', '.join([row] * len(some))}", [*chain.from_iterable(some)])


def _package(decks: Sequence[Deck], release: Release) -> bytes:
    # Anki reads an id as a creation time in milliseconds. An adopted note may have no time.
    locks = [release.locks[deck.id] for deck in decks]
    times = {lock[note.guid].time for deck, lock in zip(decks, locks, strict=True) for note in deck.notes}
    created = min((time for time in times if time > _ANKIS_FIRST_YEAR), default=STYLE_TIME)
    packed = AnkiMedia(decks)
    with closing(sqlite3.connect(":memory:")) as database:
        package = genanki.Package(_Collection(decks, release, packed))
        package.write_to_db(database.cursor(), STYLE_TIME, count(created * 1000))
        database.commit()
        collection = database.serialize()
    media = packed.contents()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_member("collection.anki2"), collection, zipfile.ZIP_DEFLATED, 1)
        archive.writestr(_member("media"), json.dumps(dict(enumerate(media))))
        for index, content in enumerate(media.values()):
            archive.writestr(_member(str(index)), content)
    return buffer.getvalue()


def _member(name: str) -> zipfile.ZipInfo:
    """With no trace of when or where it was made."""
    member = zipfile.ZipInfo(name)
    member.create_system, member.external_attr = 3, 0o644 << 16
    return member
