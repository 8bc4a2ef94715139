"""The question and answer of each card that a note makes, for the formats that know only fronts and backs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from srmdeck.deck import Kind, Note
from srmdeck.judgements import Judgement
from srmdeck.render.anki import ANKI
from srmdeck.render.deletions import with_deletions
from srmdeck.render.markdown import Dialect, stacked, to_html
from srmdeck.render.portable import portable_markdown
from srmdeck.text.field import read_field
from srmdeck.text.packing import unpack
from srmdeck.text.parsed import ParsedText, parse
from srmdeck.text.rewrite import Rewritten

_CLOZE, _REVERSE = Kind.CLOZE, Kind.REVERSE
_MOST_CARDS_KEPT = 10  # each card repeats most of its note


class Face(NamedTuple):
    """Card 1 of a note has the note's id and guid."""

    id: str
    guid: str
    front: str
    back: str


class NoteTexts(NamedTuple):
    front: ParsedText
    back: ParsedText
    extra: ParsedText
    source: ParsedText


def texts_of(note: Note) -> NoteTexts:
    """The note's texts as the compiler parsed them, so the offsets of its judgements hold."""
    markdown = (note.front, note.back, note.extra, note.source)
    if not note.layout:  # It is of a declared type, whose fields may be HTML.
        front = read_field(("cloze",), Rewritten(note.front), {}, []) if note.kind is Kind.CLOZE else parse(note.front)
        return NoteTexts(front, *map(parse, markdown[1:]))
    return NoteTexts(*unpack(note.layout, markdown))


def card_suffix(note: Note, number: int) -> str:
    """What sets one card's id and guid apart from its note's."""
    return "" if number == 1 else ".reverse" if note.kind is Kind.REVERSE else f".c{number}"


def with_drawn_sides(note: Note) -> Note:
    """Clozes and templates are slow to draw, so the compiler does it: on every core, and only when the note changes."""
    if not (note.declared or note.kind is _CLOZE) or len(note.cards) > _MOST_CARDS_KEPT:
        return note
    pairs = zip(faces(note), anki_faces(note), strict=True)
    return note._replace(drawn=tuple((plain.front, plain.back, html.front, html.back) for plain, html in pairs))


def faces(note: Note) -> list[Face]:
    """In Markdown."""
    if note.drawn:
        return _faces_from(note, [sides[:2] for sides in note.drawn])
    if note.declared:
        return _declared_faces(note, None)
    if note.kind is _CLOZE:
        return _cloze_faces(
            note, texts_of(note).front, portable_markdown, False, _paragraphs(note.back, note.extra), _paragraphs
        )
    return _plain_faces(note, note.front, note.back, note.extra, _paragraphs)


def drawn_faces(
    note: Note, dialect: Dialect, judgements: Sequence[Judgement] = (), highlight: bool = True
) -> list[Face]:
    """In HTML. With `highlight`, the deletion that a card asks for is set in `<mark>`, unless it lies in a formula."""
    if note.declared:
        return _declared_faces(note, dialect)
    front, back, extra, _ = (text.marked(judgements) if judgements else text for text in texts_of(note))

    def draw(text: ParsedText) -> str:
        return to_html(text, dialect) if text.text else ""

    if note.kind is Kind.CLOZE:
        return _cloze_faces(note, front, draw, highlight, stacked(draw(back), draw(extra)), stacked)
    return _plain_faces(note, draw(front), draw(back), draw(extra), stacked)


def anki_faces(note: Note) -> list[Face]:
    """In Anki's HTML, for its stock note type."""
    if note.drawn:
        return _faces_from(note, [sides[2:] for sides in note.drawn])
    if note.kind is _CLOZE or note.declared:
        return drawn_faces(note, ANKI, highlight=False)
    front, back, extra = note.anki_fields[:3]
    return _plain_faces(note, front, back, extra, stacked)


def _declared_faces(note: Note, dialect: Dialect | None) -> list[Face]:
    from srmdeck.notes.declared.drawing import html_sides, markdown_sides

    return _faces_from(note, html_sides(note, dialect) if dialect else markdown_sides(note))


def _faces_from(note: Note, sides: list[tuple[str, str]]) -> list[Face]:
    return [_face(note, number, *pair) for number, pair in zip(note.cards, sides, strict=True)]


def _face(note: Note, number: int, front: str, back: str) -> Face:
    suffix = card_suffix(note, number)
    return Face(note.id + suffix, note.guid + suffix, front, back)


def _plain_faces(note: Note, front: str, back: str, extra: str, join: Callable[[str, str], str]) -> list[Face]:
    forward = tuple.__new__(Face, (note.id, note.guid, front, join(back, extra) if extra else back))
    if note.kind is not _REVERSE:
        return [forward]
    return [forward, _face(note, 2, back, join(front, extra))]


def _cloze_faces(
    note: Note,
    text: ParsedText,
    draw: Callable[[ParsedText], str],
    highlight: bool,
    below: str,
    join: Callable[[str, str], str],
) -> list[Face]:
    return [
        _face(
            note,
            number,
            draw(with_deletions(text, number, hidden=True, highlight=highlight)),
            join(draw(with_deletions(text, number, hidden=False, highlight=highlight)), below),
        )
        for number in note.cards
    ]


def _paragraphs(first: str, second: str) -> str:
    return f"{first}\n\n{second}" if first and second else first or second
