"""The two CSV dialects. Each has one row for each card, so a cloze or a reversed note needs no note type of ours."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from srmdeck.deck import Deck
from srmdeck.export import Files, Release
from srmdeck.export.media import media_files
from srmdeck.notes.faces import anki_faces, faces
from srmdeck.patterns import lazy_regex

PLAIN_HEADER = ("front", "back", "topic", "tags", "id")
_ANKI_DIRECTIVES = Path(__file__).with_name("anki_csv_header.txt").read_text("utf-8")
"""Anki translates the names of its Basic note type and of its fields. It takes the last `#notetype` that the collection
has, so each translation is listed; without one, it would use the type last added, which may be Cloze. `#columns` is
left out because it would match the fields by name."""
_FORMULA = lazy_regex(r"'*(?:[=+@#＝＋－＠]|-(?!\d*\.?\d+$))")
"""The start of a cell that a spreadsheet would run, after any apostrophes."""


def export(release: Release) -> Files:
    files = media_files(release.decks)
    for deck in release.decks:
        files[f"{deck.id}.csv"] = b"".join(_plain_lines(deck))
        files[f"{deck.id}.anki.csv"] = b"".join(_anki_lines(deck))
    return files


def as_cell(text: str) -> str:
    """Text that a spreadsheet shows and does not run."""
    return "'" + text if _FORMULA.match(text) else text


def from_cell(cell: str) -> str:
    """The inverse of `as_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _quoted_if_needed(text: str) -> str:
    # A spreadsheet may split on semicolons or tabs too, and would run what follows one.
    needs_quotes = "," in text or "\n" in text or '"' in text or ";" in text or "\t" in text or "\r" in text
    return _quoted(text) if needs_quotes else text


def _plain_cell(text: str) -> str:
    return _quoted_if_needed(text if text[:1].isalpha() else as_cell(text))


def _plain_lines(deck: Deck) -> Iterator[bytes]:
    """`csv.writer` copies text a character at a time, and would be the slowest of all the exports."""

    @cache
    def labels(topic: str, tags: tuple[str, ...]) -> str:
        return f"{_plain_cell(topic)},{_plain_cell(' '.join(tag.replace(' ', '_') for tag in tags))}"

    yield f"{','.join(PLAIN_HEADER)}\n".encode()
    for note in deck.notes:
        middle = labels(note.topic, note.tags)
        for card_id, _, front, back in faces(note):
            yield f"{_plain_cell(front)},{_plain_cell(back)},{middle},{_quoted_if_needed(card_id)}\n".encode()


def _anki_lines(deck: Deck) -> Iterator[bytes]:
    @cache
    def labels(tags: str, home: str) -> str:
        return f"{_quoted(f' {tags}' if _FORMULA.match(tags) else tags)},{_quoted(_as_deck_cell(home))}"

    yield _ANKI_DIRECTIVES.encode()
    name = deck.anki_name
    for note in deck.notes:
        for index, (_, guid, front, back) in enumerate(anki_faces(note)):
            last = labels(note.anki_tags, note.declared.decks[index] if note.declared else name)
            yield f"{_quoted(guid)},{_html_cell(front)},{_html_cell(back)},{last}\n".encode()


def _as_deck_cell(name: str) -> str:
    # Anki trims tags and deck names. A leading space keeps them text, and keeps the deck `2024` from being an id.
    return f" {name}" if _FORMULA.match(name) or name.lstrip("-").isdigit() else name


def _html_cell(html: str) -> str:
    return _quoted(f"&#{ord(html[0])};{html[1:]}" if not html[:1].isalpha() and _FORMULA.match(html) else html)
