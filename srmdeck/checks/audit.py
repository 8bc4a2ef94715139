"""Runs every check on one note, and turns the rulings into counts, findings and judgements."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from srmdeck.checks import answers, choices, origins, questions, tables
from srmdeck.checks.arithmetic import judge
from srmdeck.checks.formulas import check as formulas
from srmdeck.checks.record import Placed, Record, Ruling, Subject, stated, unchecked
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import UNCLEAR, Claim
from srmdeck.claims.sides import Side
from srmdeck.deck import Answer
from srmdeck.diagnostics import Finding, KeyPath, Severity, shorten
from srmdeck.judgements import Judgement, Verdict, VerdictCounts
from srmdeck.maths.notation.readings import Ambiguity
from srmdeck.maths.printing import plain
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field

CHECKS: tuple[Callable[[ReadCard, Record], None], ...] = (
    judge.check,
    formulas.check,
    answers.check,
    questions.check,
    tables.check,
    choices.check,
    origins.check,
)
"""In order. Each may read what those before it decided, and `origins` accounts for the numbers that are left."""

_COLUMN = {verdict: VerdictCounts._fields.index(verdict.value) for verdict in Verdict}
_STATED = _COLUMN[Verdict.STATED]
_NOT_AN_IDENTITY = stated("it is a definition, an equation or a condition")
_ASKS_FOR_FALSE = lazy_regex(r"\b(?:false|not|incorrect|wrong|except|untrue|mistake|error)\b", re.IGNORECASE)
_READING_LENGTH = 120


class Audit(NamedTuple):
    counts: VerdictCounts
    findings: list[Finding]
    answers: tuple[Answer, ...]
    judgements: tuple[Judgement, ...]


def audit(subjects: Sequence[Subject], keep_judgements: bool = False) -> list[Audit]:
    """Each step takes all the notes before the next starts, which keeps its code in the processor's caches."""
    cards = [_card_of(subject) for subject in subjects]
    records = [Record(subject, card.claims) for subject, card in zip(subjects, cards, strict=True)]
    work = [(card, record) for card, record in zip(cards, records, strict=True) if card.fields]
    for read in (ReadCard.find_chains, ReadCard.find_claims, ReadCard.assign_roles):
        for card, record in work:
            read(card, record.fail)
    for check in CHECKS:
        for card, record in work:
            try:
                check(card, record)
            except Exception as error:
                record.fail(card.fields[-1], (0, 1), error)
    return [_summed_up(card, record, keep_judgements) for card, record in zip(cards, records, strict=True)]


def _card_of(subject: Subject) -> ReadCard:
    # A citation holds no claims, however its page numbers look.
    fields = [*subject.fields.values()]
    if source := subject.fields.get("source"):
        fields.remove(source)
    for option in subject.options:
        fields += filter(None, (option.text, option.why))
    return ReadCard(fields, subject.notation, subject.define, _meant_to_be_false(subject) if subject.options else ())


def _summed_up(card: ReadCard, record: Record, keep_judgements: bool) -> Audit:
    counts, findings = [0] * len(_COLUMN), record.remarks
    question = None if record.subject.reverse else card.front
    for claim in card.claims:
        if not (ruling := record.rulings.get(claim)) and claim.role is not UNCLEAR:
            counts[_STATED] += 1
            continue
        verdict, _, finding = ruling or _by_role(claim)
        counts[_COLUMN[verdict]] += 1
        if finding:
            findings.append(_located(finding, claim.field, claim.field is question))
    for field, _, _, (verdict, _, finding) in record.others:
        counts[_COLUMN[verdict]] += 1
        if finding:
            findings.append(_located(finding, field, field is question))
    judgements = tuple(_judgements(card, record)) if keep_judgements else ()
    return Audit(VerdictCounts(*counts), findings, tuple(record.answers), judgements)


def _meant_to_be_false(subject: Subject) -> list[KeyPath]:
    """The wrong choices and false statements. Where the question asks which is false, the right choice is too."""
    front = subject.fields.get("front")
    asks_for_false = front and _ASKS_FOR_FALSE.search(front.visible)
    return [
        option.text.path
        for option in subject.options
        if not option.holds or (asks_for_false and option.text.path[0] == "choices")
    ]


def _by_role(claim: Claim) -> Ruling:
    """For a claim that no check took up."""
    if claim.role is UNCLEAR:
        return unchecked(claim.span, claim.why)
    return stated(claim.why) if claim.why else _NOT_AN_IDENTITY


def _located(finding: Finding, field: Field, is_question: bool) -> Finding:
    if finding.path:
        return finding
    if is_question and finding.severity is Severity.ERROR:
        hint = "if the mistake is the point of the question, waive it with `allow`"
        finding = finding._replace(severity=Severity.WARNING, hint=hint, mend=())
    return field.locate(finding._replace(mend=()))._replace(mend=finding.mend)


def _judgements(card: ReadCard, record: Record) -> Iterator[Judgement]:
    placed = [(Placed(c.field, *c.span, record.of(c) or _by_role(c)), _reading(c)) for c in card.claims]
    placed += [(each, each.field.visible[each.start : each.end]) for each in record.others]
    order = {field.path: index for index, field in enumerate(card.fields)}
    placed.sort(key=lambda each: (order.get(each[0].field.path, len(order)), each[0].end, -each[0].start))
    for (field, start, end, (verdict, reason, _)), reading in placed:
        typed = field.source.origin(start, end)
        yield Judgement(verdict, field.path, start, end, shorten(reading, _READING_LENGTH), reason, typed)


def _reading(claim: Claim) -> str:
    left, right = (
        _as_read(side, claim.field) for side in (claim.sources[0] if claim.sources else claim.left, claim.right)
    )
    return f"{left} {claim.relation.text} {right}".strip()


def _as_read(side: Side, field: Field) -> str:
    if not side.tokens:
        return ""
    tree = side.under({Ambiguity.UNITS: 1, Ambiguity.DOZEN: 1})
    return shorten(plain(tree) if tree else field.visible[side.start : side.end])
