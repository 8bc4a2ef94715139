"""The JSON export, for apps. These models generate its schema."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal, NotRequired

from pydantic import Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from srmdeck.deck import Answer, Deck, Exam, Kind, Note
from srmdeck.export import Files, Release
from srmdeck.export.media import media_files
from srmdeck.notes.faces import faces

_CREDITS: Final = ("lang", "author", "license", "repository")


class ExportedAnswer(TypedDict):
    """A checked calculation."""

    expression: str
    value: Annotated[str, Field(description="As printed on the card.")]


class ExportedNote(TypedDict):
    """What the author wrote, where that is more than one front and one back."""

    id: str
    kind: Literal["basic", "reverse", "cloze"]
    front: Annotated[str, Field(description="For a cloze, the text with its `{{c1::deletions}}`.")]
    back: str
    extra: str


class ExportedCard(TypedDict):
    """One question to study. A reversed note makes two, and a cloze one for each number."""

    id: Annotated[str, Field(description="Permanent, and unique in the deck.")]
    front: Annotated[str, Field(description="Markdown with `$` maths. Raw HTML is text. Media are in `media/`.")]
    back: Annotated[str, Field(description="Like `front`.")]
    topic: str
    tags: list[str]
    answers: list[ExportedAnswer]
    guid: Annotated[str, Field(description="The identity in Anki of the card's note.")]
    typed: NotRequired[Annotated[str, Field(description="What the learner should type.")]]
    source: NotRequired[str]
    note: NotRequired[ExportedNote]
    template: NotRequired[Annotated[str, Field(description="For a variant, the id of the card that it came from.")]]
    choices: NotRequired[Annotated[list[str], Field(description="As shown. `front` and `back` include them too.")]]
    correct: NotRequired[Annotated[str, Field(description="The letter of the right choice, as shown: A is the first.")]]
    why: NotRequired[Annotated[list[str], Field(description="For each choice, the author's remark, or nothing.")]]
    question: NotRequired[Annotated[str, Field(description="The front of a choice card, without its choices.")]]
    working: NotRequired[Annotated[str, Field(description="Its back, without the choices and the remarks.")]]


class ExportedExam(TypedDict):
    """The deck's part in its group's mock exam."""

    questions: NotRequired[int]
    minutes: NotRequired[int]
    area: str
    skip: Annotated[list[str], Field(description="Tags that keep a card out.")]


class ExportedDeck(TypedDict):
    """A deck compiled by srmdeck."""

    format: Literal[1]
    id: str
    title: str
    group: str
    weight: str
    description: str
    order: NotRequired[Annotated[int, Field(description="Its place in the teaching order.")]]
    lang: NotRequired[str]
    author: NotRequired[str]
    license: NotRequired[str]
    repository: NotRequired[str]
    notation: NotRequired[dict[str, str]]
    define: NotRequired[list[str]]
    exam: NotRequired[ExportedExam]
    cards: list[ExportedCard]


def export(release: Release) -> Files:
    return media_files(release.decks) | {
        f"{deck.id}.json": to_json(_deck(deck), indent=1) + b"\n" for deck in release.decks
    }


def _deck(deck: Deck) -> ExportedDeck:
    exported: ExportedDeck = {
        "format": 1,
        "id": deck.id,
        "title": deck.title,
        "group": deck.group,
        "weight": deck.weight,
        "description": deck.description,
        "cards": [card for note in deck.notes for card in _cards(note)],
    }
    if deck.order is not None:
        exported["order"] = deck.order
    for key in _CREDITS:
        if value := getattr(deck, key):
            exported[key] = value
    if deck.notation:
        exported["notation"] = dict(deck.notation)
    if deck.define:
        exported["define"] = list(deck.define)
    if deck.exam not in (Exam(), Exam(area=deck.title)):
        exported["exam"] = _exam(deck.exam)
    return exported


def _exam(exam: Exam) -> ExportedExam:
    exported: ExportedExam = {"area": exam.area, "skip": list(exam.skip)}
    if exam.questions is not None:
        exported["questions"] = exam.questions
    if exam.minutes is not None:
        exported["minutes"] = exam.minutes
    return exported


def _answer(answer: Answer) -> ExportedAnswer:
    return {"expression": answer.expression, "value": answer.value}


def _cards(note: Note) -> Iterator[ExportedCard]:
    for face in faces(note):
        card: ExportedCard = {
            "id": face.id,
            "front": face.front,
            "back": face.back,
            "topic": note.topic,
            "tags": list(note.tags),
            "answers": list(map(_answer, note.answers)) if note.answers else [],
            "guid": note.guid,
        }
        if note.typed and face.id == note.id:
            card["typed"] = note.typed
        if note.source:
            card["source"] = note.source
        if (note.kind is not Kind.BASIC or note.extra) and not note.declared:
            card["note"] = {
                "id": note.id,
                "kind": note.kind.value,
                "front": note.front,
                "back": note.back,
                "extra": note.extra,
            }
        if note.template:
            card["template"] = note.template
        if parts := note.multiple_choice:
            card["choices"], card["correct"] = [choice.text for choice in parts.choices], parts.correct
            card["why"] = [choice.why for choice in parts.choices]
            card["question"], card["working"] = parts.question, parts.working
        yield card
