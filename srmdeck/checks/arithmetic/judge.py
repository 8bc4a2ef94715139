"""Decides the asserted relations between two values. One is wrong only if it is false under every reading allowed."""

import operator
import re
from collections.abc import Container
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from srmdeck.checks import units
from srmdeck.checks.arithmetic import conventions, wording
from srmdeck.checks.arithmetic.allowances import ALLOWANCES, WHATEVER_THE_UNIT, Allowance, FailedClaim
from srmdeck.checks.arithmetic.alternatives import LOGARITHMS, Alternatives
from srmdeck.checks.arithmetic.blame import blamed, excused
from srmdeck.checks.arithmetic.congruences import judge_congruence
from srmdeck.checks.arithmetic.matching import Matcher, Mismatch, real, with_values
from srmdeck.checks.arithmetic.memory import Memory
from srmdeck.checks.record import Record, Result, Ruling, stated, unchecked, wrong
from srmdeck.claims import clauses
from srmdeck.claims.card import ReadCard
from srmdeck.claims.givens import closed_under
from srmdeck.claims.model import ASSERTED, Claim
from srmdeck.diagnostics import Rule, TextError
from srmdeck.judgements import Verdict
from srmdeck.maths.errors import EvaluationError, Failure
from srmdeck.maths.notation.readings import CONVENTIONS, Ambiguity, Choices, describe
from srmdeck.maths.tree import Call, Node, as_number, walk
from srmdeck.maths.values import compare
from srmdeck.patterns import lazy_regex

_ORDERS = {"<": operator.lt, "≤": operator.le, ">": operator.gt, "≥": operator.ge, "≠": operator.ne}
_HOLDS = Ruling(Verdict.VERIFIED, "it holds at the digits shown")
_STEPS_TO_RECONSIDER = 100
_MIXED_NUMBER_TOKENS = 8  # those of `2\frac{1}{2}` alone
_FAR_CLOSER = 2
_STATES_ROUNDING = lazy_regex(
    r"significant (?:fig|dig)|sig\.? ?fig|\d ?s\.?f\b|nearest|\b(?:one|1) decimal|\bround(?:ed|ing)?\b", re.IGNORECASE
)


def check(card: ReadCard, record: Record) -> None:
    claims = [claim for claim in card.claims if claim.sources and claim.role is ASSERTED]
    if not claims and not card.notation:
        return
    judge = _Judge(card, record)
    card.conventions = conventions.choose(card, claims, judge.distance)
    for claim in claims:
        try:
            record.rule(claim, ruling := judge.ruling(claim))
            if ruling.verdict is Verdict.WRONG and claim.right.number:
                record.mistaken.add(abs(claim.right.number.value))
        except Exception as error:
            record.fail_on(claim, error)


def ruling_on(claim: Claim, card: ReadCard, record: Record) -> Ruling:
    """For a claim that the card makes without typing a relation, such as a question and its answer."""
    judge = _Judge(card, record)
    card.conventions = conventions.choose(card, [claim], judge.distance) | card.conventions
    return judge.ruling(claim)


class _Judge:
    def __init__(self, card: ReadCard, record: Record) -> None:
        self._card, self._record, self._evaluate = card, record, record.evaluate

    @cached_property
    def _memory(self) -> Memory:
        return Memory(self._record, self._card.front)

    @cached_property
    def _alternatives(self) -> Alternatives:
        return Alternatives(self._card, self._record, self._memory)

    def distance(self, claim: Claim, choices: Choices) -> Fraction:
        source, result = closed_under(claim.sources[0], choices), closed_under(claim.right, choices)
        with suppress(TextError):
            if source and result:
                mismatch = self._attempt(claim, source, result, claim.approximate, keep=False)
                return Fraction(0) if mismatch is None or mismatch.near else mismatch.gap or Fraction(1)
        return Fraction(1)

    def ruling(self, claim: Claim) -> Ruling:
        chosen = self._card.conventions
        source, result = closed_under(claim.sources[0], chosen), closed_under(claim.right, chosen)
        if source is None or result is None:
            return unchecked(claim.span, "the notation is not one that srmdeck reads")
        try:
            if claim.relation.text == "≡" or (claim.chain.modulus and claim.relation.text == "="):
                return judge_congruence(claim, source, result, self._record)
            if claim.relation.text in _ORDERS and claim.sources[0].outline.measures_with(claim.right.outline):
                source, result = units.in_one_unit(claim, chosen) or (source, result)
            elif claim.relation.text not in _ORDERS and (conversion := units.read(claim, chosen)):
                return self._with_units(claim, source, result, conversion)
            if (mismatch := self._attempt(claim, source, result, claim.approximate)) is None:
                return self._verified(claim, chosen)
            if claim.relation.text in _ORDERS and claim.right.units:
                return self._failed(claim, [(mismatch, chosen)], False, False)
        except TextError as error:
            if error.rule is Rule.OVER_LIMIT or claim.chain.modulus:
                return unchecked(claim.span, error.message)
        return self._reconsider(claim)

    def _with_units(self, claim: Claim, source: Node, result: Node, conversion: units.Conversion) -> Ruling:
        def attempt(formula: Node, shown: Node, is_rough: bool) -> Mismatch | None:
            approximate = claim.approximate or is_rough or self._states_rounding(claim)
            mismatch = self._attempt(claim, formula, shown, approximate)
            fuller = (with_values(formula, values) for values in self._memory.carried_values(formula))
            return (
                mismatch
                if mismatch and all(self._attempt(claim, each, shown, approximate) for each in fuller)
                else None
            )

        self._memory.absorb()
        ruling = units.judge(claim, conversion, (source, result), attempt, self._record)
        if ruling and ruling.verdict is Verdict.WRONG and (plain := attempt(source, result, False)):
            failed = FailedClaim(self._card, claim, plain, self._evaluate)
            if reason := _allowance_for(failed, WHATEVER_THE_UNIT):
                return unchecked(claim.span, reason)
        return ruling or (self._reconsider(claim) if attempt(source, result, False) else _HOLDS)

    def _verified(self, claim: Claim, choices: Choices) -> Ruling:
        if not choices:
            return _HOLDS
        reading = describe(_relevant(claim, choices))
        return Ruling(Verdict.VERIFIED, f"{_HOLDS.reason}, {reading}") if reading else _HOLDS

    def _attempt(
        self, claim: Claim, source: Node, result: Node, approximate: bool, keep: bool = True, exactly: bool = False
    ) -> Mismatch | None:
        """With `keep`, the numbers that prove right go on record. With `exactly`, a short integer is no rounding."""
        relation = claim.relation.text
        if relation in _ORDERS:
            left, right = real(self._evaluate(source), source), real(self._evaluate(result), result)
            return None if _ORDERS[relation](compare(left, right), 0) else Mismatch(source, left, result, right)
        if claim.right.givens:
            source, result = result, source
        matcher = Matcher(self._evaluate, approximate)
        mismatch = matcher.match(source, result, exactly and as_number(result) is not None)
        # `0.35 ≈ 0.347`
        if mismatch and not (
            approximate and as_number(result) and as_number(source) and not matcher.match(result, source)
        ):
            return mismatch
        for number, formula in matcher.roundings if keep else ():
            self._record.results.append(Result(claim.chain.field, number, formula))
        return None

    def _reconsider(self, claim: Claim) -> Ruling:
        """The verdict on a claim that does not hold as typed."""
        self._record.subject.budget.steps -= _STEPS_TO_RECONSIDER
        self._memory.absorb()
        approximate = claim.approximate or self._states_rounding(claim)
        mismatches: list[tuple[Mismatch, Choices]] = []
        from_table, obstacle = False, "the notation is not one that srmdeck reads"
        usual_error: TextError | None = None
        for alternative in self._alternatives.of(claim):
            side, source, result, choices, is_as_typed = alternative
            is_unusual = any(choice for each, choice in choices.items() if each not in CONVENTIONS)
            try:
                mismatch = self._attempt(
                    claim, source, result, approximate, not choices.get(Ambiguity.TABLE), is_unusual
                )
            except TextError as error:
                if error.rule is Rule.OVER_LIMIT:
                    return unchecked(claim.span, error.message)
                obstacle = error.message
                usual_error = usual_error or (error if not is_unusual and is_as_typed else None)
                continue
            if mismatch is None and not choices.get(Ambiguity.TABLE):
                if reason := self._alternatives.follows_a_mistake(claim, alternative):
                    return stated(reason)
                if choices.get(Ambiguity.MIXED) and len(side.tokens) <= _MIXED_NUMBER_TOKENS:
                    return unchecked(claim.span, "it holds only if its mixed number is a product")
                return self._verified(claim, choices)
            if mismatch is None:
                from_table = True
            elif is_as_typed and not choices.get(Ambiguity.TABLE) and not choices.get(Ambiguity.DEGREES):
                mismatches.append((mismatch, choices))
        if usual_error and _has_no_real_value(claim, usual_error):
            return wrong(Rule.UNDEFINED_VALUE, (usual_error.start, usual_error.end), usual_error.message)
        if usual_error or not mismatches:
            return unchecked(claim.span, obstacle)
        return self._failed(claim, mismatches, from_table, approximate)

    def _failed(
        self, claim: Claim, mismatches: list[tuple[Mismatch, Choices]], from_table: bool, approximate: bool
    ) -> Ruling:
        # Only a reading that is far closer is taken over the usual one.
        mismatch, choices = min(
            mismatches,
            key=lambda each: (not each[0].near, each[0].distance * (1 if each is mismatches[0] else _FAR_CLOSER)),
        )
        relation, left, right = claim.relation, claim.sources[0], claim.right
        if relation.text in _ORDERS:
            return wording.false_comparison(mismatch, relation.text, (relation.start, relation.end))
        if run_on := self._run_on(claim):
            return run_on
        failed = FailedClaim(self._card, claim, mismatch, self._evaluate)
        if reason := _allowance_for(failed, ALLOWANCES):
            return unchecked(claim.span, reason)
        if self._holds_to_base_two(claim):
            return unchecked(
                claim.span, "it holds only with logarithms to base 2", "write `\\log_2`, or set `notation`"
            )
        if len(claim.sources) > 1 and mismatch.result.end <= left.end:
            # The number on the left has been held against what came before it, so the fault is on the right.
            mismatch = Mismatch(mismatch.result, mismatch.shown, mismatch.source, mismatch.value)
        if number := as_number(mismatch.result):
            self._record.results.append(Result(claim.field, number, mismatch.source))
        if from_table:
            return wording.rounded_input(mismatch, "it was read from a printed table")
        excuses = (excused(each, self._record, self._memory, claim.field) for each, _ in mismatches)
        at_fault = left if right.givens else right
        return next(filter(None, excuses), None) or blamed(
            mismatch,
            self._record,
            approximate,
            span=(at_fault.start, at_fault.end),
            rivals=[each.value for each, _ in mismatches if each.near],
            reading=describe(_relevant(claim, choices)),
        )

    def _states_rounding(self, claim: Claim) -> bool:
        front = self._card.front.visible[:2000] if self._card.front else ""
        sentence = clauses.before(claim.field, claim.chain.start) + clauses.after(claim.field, claim.right.start)
        return claim.is_last and bool(_STATES_ROUNDING.search(f"{front} {sentence}"))

    def _holds_to_base_two(self, claim: Claim) -> bool:
        chosen = self._card.conventions
        is_open = Ambiguity.LOG in _relevant(claim, chosen) and not conventions.is_pinned(self._card, Ambiguity.LOG)
        is_alone = (
            is_open and sum(Ambiguity.LOG in _relevant(each, chosen) for each in self._card.claims if each.sources) == 1
        )
        return is_alone and not self.distance(claim, chosen | {Ambiguity.LOG: 2}) and bool(self.distance(claim, chosen))

    def _run_on(self, claim: Claim) -> Ruling | None:
        """`3 + 4 = 7 × 2 = 14` carries on from a result, which is sloppy but gives no wrong number."""
        source, first = claim.sources[0].closed, claim.right.closed
        while (
            source
            and not claim.is_last
            and type(first) is Call
            and first.function in ("add", "multiply", "divide", "power")
        ):
            first = first.arguments[0]
            with suppress(TextError):
                number = as_number(first)
                if number and not Matcher(self._evaluate, claim.approximate).match(source, first, inside=True):
                    self._record.results.append(Result(claim.field, number, source))
                    return wording.run_on(source, first, (claim.relation.start, claim.relation.end))
        return None


def _allowance_for(failed: FailedClaim, among: Container[Allowance]) -> str | None:
    return next((reason for allows, reason in ALLOWANCES.items() if allows in among and allows(failed)), None)


def _has_no_real_value(claim: Claim, error: TextError) -> bool:
    """`ln(-0.65) = -0.43`. A power of a negative number may be meant as its real root, and is left alone."""
    left = claim.sources[0]
    if not isinstance(error, EvaluationError) or not left.closed or left.givens or not claim.right.number:
        return False
    calls = [node for node in walk(left.closed) if type(node) is Call]
    at_fault = [node for node in calls if node.start == error.start and node.end == error.end]
    is_ours = any(node.function in (*LOGARITHMS, "sqrt", "divide") for node in at_fault)
    tops = (as_number(node.arguments[0]) for node in at_fault if node.function == "divide")
    if any(top and not top.value for top in tops):
        return False  # 0/0 is often given a value by convention
    around = {node.function for node in calls if node.start <= error.start and node.end > error.end}
    may_end_real = sum(node.function == "sqrt" for node in calls) > 1 or not around.isdisjoint(("power", "abs"))
    if error.kind is Failure.COMPLEX and may_end_real:
        return False  # `√-1 × √-1 = -1`
    return (
        is_ours
        and error.kind in (Failure.COMPLEX, Failure.UNDEFINED)
        and claim.relation.text in "=≈"
        and not left.parsed.notes.has_names
    )


def _relevant(claim: Claim, choices: Choices) -> Choices:
    met = claim.sources[0].ambiguities + claim.right.ambiguities
    return {each: choice for each, choice in choices.items() if each in met}
