"""What the checks of one note are given, and what they have decided so far."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from srmdeck.claims.model import Claim
from srmdeck.deck import Answer
from srmdeck.diagnostics import Finding, Rule, Severity
from srmdeck.expand.variant import Option, Variant
from srmdeck.judgements import Verdict
from srmdeck.maths.evaluator import Budget, Evaluator
from srmdeck.maths.tree import Node, Number
from srmdeck.maths.values import Exact
from srmdeck.text.field import Field


class Subject(NamedTuple):
    """One note to audit, with what it takes from its deck."""

    fields: Mapping[str, Field]
    budget: Budget
    variant: Variant | None = None
    options: Sequence[Option] = ()
    reverse: bool = False
    notation: Mapping[str, str] = {}
    define: tuple[str, ...] = ()


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str
    finding: Finding | None = None
    """Its `within` is in the parsed text of the field, and its path is filled in later. Its `mend` is final."""


class Placed(NamedTuple):
    field: Field
    start: int
    end: int
    ruling: Ruling


class Result(NamedTuple):
    """A typed number that was held against a formula."""

    field: Field
    number: Number
    formula: Node


def stated(reason: str) -> Ruling:
    return Ruling(Verdict.STATED, reason)


def unchecked(span: tuple[int, int], reason: str, hint: str = "check it by hand, or state it under `answer`") -> Ruling:
    finding = Finding(Rule.UNCHECKED, f"not checked: {reason}", (), span, hint, severity=Severity.NOTE)
    return Ruling(Verdict.UNCHECKED, reason, finding)


def wrong(rule: Rule, span: tuple[int, int], message: str, hint: str = "", label: str = "") -> Ruling:
    return Ruling(Verdict.WRONG, message, Finding(rule, message, (), span, hint, label))


def failure(span: tuple[int, int], error: Exception) -> Ruling:
    """A fault of ours costs one claim its check, and never the whole run. The tests make this raise instead."""
    reason = f"srmdeck failed on it ({type(error).__name__})"
    finding = Finding(Rule.UNCHECKED, f"not checked: {reason}", (), span, "please report this card as a bug")
    return Ruling(Verdict.UNCHECKED, reason, finding._replace(severity=Severity.WARNING))


class Record:
    def __init__(self, subject: Subject, claims: Sequence[Claim]) -> None:
        self.subject, self.claims = subject, claims
        self.evaluate = Evaluator(subject.budget).value
        self.rulings: dict[Claim, Ruling] = {}
        self.others: list[Placed] = []
        """The rulings on what is no relation, such as a number or the cell of a table."""
        self.results: list[Result] = []
        """In the order in which they were worked out."""
        self.mistaken: set[Exact] = set()
        """The sizes of the results that were reported as wrong."""
        self.inputs: list[Node] = []
        """The expressions of its `answer`s."""
        self.remarks: list[Finding] = []
        """Findings that are no verdict on a claim, already located."""
        self.mends_offered = 0
        self.answers: list[Answer] = []

    def of(self, claim: Claim) -> Ruling | None:
        return self.rulings.get(claim)

    def rule(self, claim: Claim, ruling: Ruling) -> None:
        """A later check may overrule an earlier one that could not decide."""
        self.rulings[claim] = ruling

    def add(self, field: Field, start: int, end: int, ruling: Ruling) -> None:
        self.others.append(tuple.__new__(Placed, (field, start, end, ruling)))

    def fail(self, field: Field, span: tuple[int, int], error: Exception) -> None:
        self.add(field, *span, failure(span, error))

    def fail_on(self, claim: Claim, error: Exception) -> None:
        self.rule(claim, failure(claim.span, error))
