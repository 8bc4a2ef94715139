"""Assembles a finished note from its checked fields."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from srmdeck.deck import Answer, Kind, Media, Note
from srmdeck.notes.choices import ChoiceCard, Offer
from srmdeck.notes.fingerprint import card_fingerprint
from srmdeck.patterns import lazy_regex
from srmdeck.render.anki import anki_html, anki_text, without_clozes
from srmdeck.render.portable import portable_markdown
from srmdeck.schema import Card
from srmdeck.text.field import Field
from srmdeck.text.packing import pack
from srmdeck.text.parsed import ParsedText

FIELD_NAMES = {
    False: ("Front", "Back", "Extra", "Reverse", "Typed", "Topic", "Source", "Id"),
    True: ("Text", "Back", "Extra", "Topic", "Source", "Id"),
}
"""The fields of the two note types, by whether it is the cloze one. Anki skips updates if these ever change."""

_EMPTY_TAG_LEVEL = lazy_regex(r"^:+|:+$|(?<=::):+")


class Identity(NamedTuple):
    deck_id: str
    note_id: str
    guid: str
    tags: tuple[str, ...]


def make_note(
    card: Card,
    identity: Identity,
    fields: Mapping[str, Field],
    typed: str,
    answers: tuple[Answer, ...],
    media: tuple[Media, ...],
    offer: Offer | None = None,
) -> Note:
    deck_id, note_id, guid, tags = identity
    cloze = fields.get("cloze")
    parsed: list[ParsedText | None]
    parsed = [cloze or fields["front"], fields.get("back"), fields.get("extra"), fields.get("source")]
    html, markdown = ["", "", "", ""], ["", "", "", ""]
    if choice_card := offer and ChoiceCard(fields, offer):
        html[:2], parsed[:2] = choice_card.anki_sides(), choice_card.sides()
    for index, text in enumerate(parsed):
        if text:
            markdown[index] = portable_markdown(text)
            if index > 1 or not choice_card:
                html[index] = anki_html(text)
    front, back, extra, source = markdown
    topic, anki_tags = labels(card.topic, tags)
    if cloze:
        kind = Kind.CLOZE
        content = (html[0], *map(without_clozes, (*html[1:3], topic, html[3])))
        cards = tuple(sorted({number for deletion in cloze.clozes for number in deletion.numbers}))
    else:
        kind = Kind.REVERSE if card.reverse else Kind.BASIC
        content = (*html[:3], "yes" if card.reverse else "", typed and anki_text(typed), topic, html[3])
        cards = (1, 2) if card.reverse else (1,)
    anki_fields = (*content, f"{deck_id}/{note_id}")
    return Note(
        note_id,
        guid,
        kind,
        front,
        back,
        extra,
        typed,
        source,
        card.topic,
        tags,
        answers,
        media,
        cards,
        anki_fields,
        anki_tags,
        card_fingerprint(card, anki_fields, anki_tags, cloze),
        layout=pack(parsed, markdown),
        multiple_choice=choice_card.parts() if choice_card else None,
        template=card.id if card.variants else "",
    )


@lru_cache(maxsize=1024)
def labels(topic: str, tags: tuple[str, ...]) -> tuple[str, str]:
    """The topic as HTML, and the tags as Anki stores them: split on spaces, and equal whatever their case."""
    names = (_EMPTY_TAG_LEVEL.sub("", "_".join(tag.split())) for tag in (*tags, topic))
    return anki_text(topic), " ".join({name.lower(): name for name in names if name}.values())
