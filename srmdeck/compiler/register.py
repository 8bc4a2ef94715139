"""Finds the cards of a deck that share an id, a guid or a question."""

from collections.abc import Callable

from srmdeck.compiler.units import CompiledCard
from srmdeck.deck import Kind, Note
from srmdeck.diagnostics import Finding, Rule, Severity
from srmdeck.notes.faces import card_suffix
from srmdeck.readers.document import Document


class Register:
    """The ids, guids and questions that a deck's cards have taken so far."""

    def __init__(self, document: Document, report: Callable[[Finding], None]) -> None:
        self._document, self._report = document, report
        self._ids: dict[str, int] = {}
        self._guids: dict[str, int] = {}
        self._fronts: dict[str, tuple[int, str]] = {}

    def admit(self, index: int, written: object, card: CompiledCard) -> bool:
        """Whether the card's identities are its own. `written` is the card as it was read."""
        written_id = written.get("id") if isinstance(written, dict) else None
        if isinstance(written_id, str) and written_id and self._ids.setdefault(written_id, index) != index:
            return self._refuse(index, "id", written_id, self._ids)
        for note in card.notes:
            if self._ids.setdefault(note.id, index) != index:
                return self._refuse(index, "id", note.id, self._ids)
            for number in note.cards:
                if number > 1 and self._ids.setdefault(name := note.id + card_suffix(note, number), index) != index:
                    return self._refuse(index, "id", name, self._ids)
        for note in card.notes:
            if self._guids.setdefault(note.guid, index) != index:
                return self._refuse(index, "guid", note.guid, self._guids)
        return True

    def _refuse(self, index: int, key: str, name: str, taken: dict[str, int]) -> bool:
        message = f"the {key} `{name}` is taken by the card at {self._place(taken[name], key)}"
        hint = f"keep the {key} on the card that learners already have, and change the other"
        self._report(Finding(Rule.DUPLICATE_ID, message, ("cards", index, key), (0, len(name)), hint))
        return False

    def repeated_front(self, index: int, card: CompiledCard) -> Finding | None:
        repeat = None
        answered: dict[tuple[str, str], str] = {}
        for note in card.notes:
            first, first_id = self._fronts.setdefault(_question(note), (index, note.id))
            if first_id == note.id and (parts := note.multiple_choice):
                # Other wrong choices do not make a variant another question.
                first_id = answered.setdefault((parts.question, parts.right.text), note.id)
            if first_id != note.id and not repeat:
                key = "cloze" if note.kind is Kind.CLOZE else "front"
                if first == index:
                    message, hint = f"`{first_id}` and `{note.id}` ask the same question", "print every `given` in it"
                else:
                    message, hint = (
                        f"the card at {self._place(first, key)} asks the same question",
                        "merge them, or say what differs",
                    )
                repeat = Finding(
                    Rule.DUPLICATE_FRONT, message, ("cards", index, key), hint=hint, severity=Severity.WARNING
                )
        return repeat

    def _place(self, index: int, key: str) -> str:
        return str(self._document.span(("cards", index, key), (0, 1)))


def _question(note: Note) -> str:
    """The same choices or statements in another order ask the same."""
    if not (parts := note.multiple_choice):
        return note.front
    if parts.statements:
        return "\n".join(sorted(line.partition("** ")[2] or line for line in parts.question.splitlines()))
    return "\n".join([parts.question, *sorted(choice.text for choice in parts.choices)])
