"""The results of a card with their full values, for holding later numbers against them."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress

from srmdeck import limits
from srmdeck.checks.arithmetic.blame import blamed
from srmdeck.checks.arithmetic.matching import Mismatch, last_place, real
from srmdeck.checks.arithmetic.wording import as_typed, described
from srmdeck.checks.origins import restating
from srmdeck.checks.origins.implied import measure_after
from srmdeck.checks.origins.mentions import LOOSE, Mention
from srmdeck.checks.origins.restating import Standing
from srmdeck.checks.origins.sources import Source, Sources, size_of
from srmdeck.checks.record import Record, Result, Ruling, wrong
from srmdeck.claims.card import ReadCard
from srmdeck.diagnostics import Rule, TextError
from srmdeck.judgements import Verdict
from srmdeck.maths import measures
from srmdeck.maths.notation.units import Measure
from srmdeck.maths.printing import plain
from srmdeck.maths.rounding import brief, leading_place, rounded
from srmdeck.maths.tree import Constant, Number
from srmdeck.maths.values import Exact, settle
from srmdeck.patterns import lazy_regex
from srmdeck.text.numerals import power_of_ten

_MOST_RESULTS, _SMALL, _LARGEST_FACTOR = 60, 10, 3
_CLOSE_BY = 160  # characters
_BEFORE_AN_ANSWER = lazy_regex(r"[\s*#]*(?:(?:the )?answer(?: is|:))?[\s*$\\(≈€£]*", re.IGNORECASE)


class Results:
    def __init__(self, card: ReadCard, record: Record, mentions: list[Mention]) -> None:
        self._card, self._record = card, record
        self._last = mentions[-1]
        given = {each.size for each in mentions if each.field is card.front}
        self._telling = [
            each.number.start
            for each in mentions
            if each.field is self._last.field and each.size not in given and (each.size > _SMALL or each.number.places)
        ]
        """Where the back's own amounts stand, leaving out those of the question and small counts."""
        self._last_mention = {(each.field.path, each.size): each.number.start for each in mentions}
        order = {field.path: index for index, field in enumerate(card.fields)}
        self._results: list[tuple[Result, Exact]] = []
        for result in sorted(
            record.results[-_MOST_RESULTS:], key=lambda r: (order.get(r.field.path, 0), r.number.start)
        ):
            with suppress(TextError):
                self._results.append((result, settle(real(record.evaluate(result.formula), result.formula))))

    def _before(self, mention: Mention) -> list[tuple[Result, Exact]]:
        field, start = mention.field, mention.start
        return [each for each in self._results if each[0].field is not field or each[0].number.end <= start]

    def unrounded(self, mention: Mention, printed: Iterable[float]) -> Sources:
        """The full values that a number may repeat. An operand cannot come from the step that it is part of."""
        sources = Sources()
        results = self._results if mention.place is LOOSE else self._before(mention)
        for size in (
            *sorted(printed)[:_MOST_RESULTS],
            *(size_of(r.number._replace(value=value)) for r, value in results),
        ):
            sources.add(Source(size, None, is_result=True))
        return sources

    def misquoted(self, mention: Mention) -> Ruling | None:
        field, number, place, claim = mention.field, mention.number, mention.place, mention.claim
        if claim and (earlier := restating.earlier_value(claim, number, self._card.givens)):
            subject = f"earlier on the card, {plain(claim.left.tree or number)}"
            return blamed(Mismatch(earlier, earlier.value, number, number.value), self._record, subject=subject)
        candidates = self._before(mention)
        if not candidates and place is LOOSE and _BEFORE_AN_ANSWER.fullmatch(field.visible, 0, number.start):
            candidates = self._results[-1:]  # the card opens with its answer, and then works it out
        if (
            candidates
            and restating.is_a_change(field, number)
            and (ruling := self._as_a_change(mention, *candidates[-1]))
        ):
            return ruling
        for index, (result, value) in enumerate(reversed(candidates)):
            standing = self._standing(result, mention, not index)
            if restating.restates(field, number, result.number, value, standing):
                return self._blamed(number, result, value)
        return None

    def _as_a_change(self, mention: Mention, result: Result, factor: Exact) -> Ruling | None:
        """`The odds are multiplied by 0.9608, a 3.95% drop.`"""
        field, number, change = mention.field, mention.number, abs(factor - 1)
        is_a_factor = not result.number.scale and result.number.places and 0 < factor < _LARGEST_FACTOR
        if not is_a_factor or result.field is not field or number.start - result.number.end > _CLOSE_BY:
            return None
        right = number._replace(value=rounded(change, number.places - number.scale))
        is_far = abs(change - abs(number.value)) > max(number.unit, result.number.unit)
        if len(number.digits) < 2 or not is_far or not restating.looks_alike(number.digits, right.digits):
            return None
        mismatch = Mismatch(result.number, change, number, abs(number.value))
        return blamed(mismatch, self._record, subject=f"the change for a factor of {as_typed(result.number)}")

    def replaced(self, mention: Mention) -> Ruling | None:
        """`= 10 mL. Give 15 mL.`: the last number of the card counts the same thing as a result that it drops."""
        field, number = mention.field, mention.number
        if mention is not self._last or not (earlier := self._before(mention)):
            return None
        result, value = earlier[-1]
        if result.field is not field or self._standing(result, mention, True) is not Standing.FINAL:
            return None
        counted = [measure_after(field, each) or restating.noun_after(field, each) for each in (number, result.number)]
        gap = abs(number.value - result.number.value)
        is_rounded_off = gap <= abs(result.number.value) / 20 or gap < number.unit
        is_announced = restating.announces(field.visible[result.number.end : number.start])
        is_replaced = counted[0] and counted[0] == counted[1] and is_announced and not is_rounded_off
        return self._blamed(number, result, value) if is_replaced else None

    def _blamed(self, number: Number, result: Result, value: Exact) -> Ruling:
        subject = "the answer" if type(result.formula) is Constant else described(result.formula)
        right = abs(value) if number.value >= 0 else -abs(value)
        near = abs(right - number.value) < number.unit
        return blamed(Mismatch(result.number, right, number, number.value, near), self._record, subject=subject)

    def in_another_unit(self, mention: Mention, measure: Measure) -> Ruling | None:
        """A number with the digits of the last result, and a unit that differs from the result's."""
        if not (earlier := self._before(mention)):
            return None
        number, (result, value) = mention.number, earlier[-1]
        own = measure_after(result.field, result.number)
        if not own or not value or not number.value or own.units == measure.units:
            return None
        shift = power_of_ten(leading_place(2 * number.value / value))
        value = abs(value) if number.value > 0 else value
        if any(abs(unit.power) * 2 > limits.UNIT_POWER for unit in (*own.units, *measure.units)):
            return None
        worth = measures.factor(*({unit.name: Exact(unit.power) for unit in each.units} for each in (own, measure)))
        if not worth or measures.TEMPERATURES & {unit.name for unit in own.units}:
            return None
        if 2 * abs(value * worth - number.value) <= last_place(number, approximate=True):
            return Ruling(Verdict.VERIFIED, "it is the result, in another unit")
        has_its_digits = 2 * abs(value * shift - number.value) <= number.unit and (
            len(number.digits) > 2 or value * shift == number.value
        )
        if not has_its_digits or worth != power_of_ten(leading_place(worth)) or mention is not self._last:
            return None
        unit, other = (" ".join(each.spelling for each in one.units) for one in (own, measure))
        message = f"{brief(value)} {unit} is {brief(value * worth)} {other}, not {as_typed(number)} {other}"
        return wrong(Rule.WRONG_UNIT, (number.start, number.end), message)

    def _standing(self, result: Result, mention: Mention, is_last: bool) -> Standing:
        is_loose = mention.place is LOOSE
        is_repeated = self._last_mention.get((result.field.path, size_of(result.number)), -1) > result.number.start
        # A loose number after other results may be one more of them.
        if is_repeated or (is_loose and not is_last):
            return Standing.USED
        stands_alone = is_loose or (mention.claim is not None and restating.only_quotes(mention.claim, mention.number))
        between = bisect_left(self._telling, mention.start) - bisect_left(self._telling, result.number.end)
        return Standing.FINAL if is_last and stands_alone and between <= 0 else Standing.UNUSED
