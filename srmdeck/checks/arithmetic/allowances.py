"""Unusual readings that the card's words allow. Each is worked out, so a claim that fails under it too is still wrong.

A claim that holds only in one of these ways is left unchecked, since we cannot be sure that it was meant so.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from srmdeck.checks.arithmetic.matching import Evaluate, Mismatch, last_place, with_values
from srmdeck.checks.units import may_hide_a_conversion
from srmdeck.claims import clauses
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import Claim
from srmdeck.diagnostics import TextError
from srmdeck.maths.notation.readings import Ambiguity
from srmdeck.maths.notation.units import SCALES
from srmdeck.maths.tree import Call, as_number, called, numbers_in
from srmdeck.maths.values import Rational, equal, settle
from srmdeck.patterns import lazy_regex
from srmdeck.text.numerals import power_of_ten

_ROUNDS_ONE_WAY = lazy_regex(
    r"round\w*\s+(?:\w+\s+){0,3}(?:up|down)|truncat|ceiling|floor|how many|remainder|quotient|left ?over"
    r"|\b(?:whole|full|complete|at least|at most|sample size|integer)\b",
    re.IGNORECASE,
)
_COUNTED = lazy_regex(rf"{clauses.FILL}(?:,{clauses.FILL})?(?:[rR]\.?{clauses.FILL}\d|rem\b|(?:\w+ )?[a-z]{{2,}}s\b)")
MODULUS = lazy_regex(r"(?:mod(?:ulo)?(?![a-z])|GF|\\mathbb\s*\{?[ZF]\}?_)[\s{}($\\]*(\d{1,9}(?![\d^])|\w)")
_BASE = lazy_regex(r"\bbase[- ]\$?(\d\d?)\b(?!\$? log)|\b(binary|octal|hexadecimal)\b", re.IGNORECASE)
_NAMED_BASES = {"binary": 2, "octal": 8, "hexadecimal": 16}
_MARKED_BASE = lazy_regex(r"\d_\{?\d")
_PROGRAMMING = frozenset({"float", "floats", "floating", "double", "ieee", "python", "javascript"})
_LOGIC = frozenset({"boolean", "xor", "logic", "logical", "parity"})
_DEFINES_OPERATOR = lazy_regex(r"\b[a-z]\s*(?:\*|\\ast)\s*[a-z]\$?\s*(?:=|is|as|to)")
_COUNTED_IN = frozenset({"thousands", "millions", "billions"})
_NEGATIVE_IN_WORDS = lazy_regex(
    rf"\)|{clauses.FILL}\(?(?:[AU]|(?:\w+ )?"
    r"(?i:los[st]|adverse|unfavou?rable|deficit|shortfall|decrease|overdrawn|outflow))\b"
)
_FLOAT_NOISE = Rational(1, 10**15)
_TENFOLD = Rational(9, 10)
_ROUGH = Rational(1, 8)


class FailedClaim(NamedTuple):
    card: ReadCard
    claim: Claim
    mismatch: Mismatch
    evaluate: Evaluate

    @property
    def context(self) -> str:
        """The question, and the sentence that the claim stands in."""
        field, (start, end) = self.claim.field, self.claim.span
        front = self.card.front.visible[:2000] if self.card.front else ""
        return f"{front} {field.visible[max(0, start - 160) : start]} {clauses.after(field, end)}"

    @property
    def is_in_whole_numbers(self) -> bool:
        numbers = numbers_in(self.mismatch.source) + numbers_in(self.mismatch.result)
        return not any(number.places or number.scale or len(number.digits) > 64 for number in numbers)


def _rounds_to_a_count(failed: FailedClaim) -> bool:
    """`130/40 = 4 buses`."""
    number = as_number(failed.mismatch.result)
    if not number or number.places or number.scale or abs(settle(failed.mismatch.value) - number.value) >= 1:
        return False
    text = failed.claim.field.visible
    if text[number.start - 1 : number.start] in ("$", "€", "£") and clauses.in_prose(failed.claim.field, number.start):
        return False
    return bool(_COUNTED.match(text, number.end) or _ROUNDS_ONE_WAY.search(failed.context))


def _holds_modulo(failed: FailedClaim) -> bool:
    if not failed.is_in_whole_numbers:
        return False
    difference = settle(failed.mismatch.value) - settle(failed.mismatch.shown)
    following = MODULUS.search(clauses.after(failed.claim.field, failed.claim.right.end)[:20])
    for named in MODULUS.findall(failed.context) + ["12", "24"] * ("clock" in failed.card.words):
        is_reduced = named.isdecimal() and int(named) and (following or abs(settle(failed.mismatch.shown)) < int(named))
        if is_reduced and (difference.denominator != 1 or not difference.numerator % int(named)):
            return True
    return bool(following and not following[1].isdecimal())


def _holds_in_another_base(failed: FailedClaim) -> bool:
    # A card that marks some numbers with their base writes the others in base ten.
    if not failed.is_in_whole_numbers or _MARKED_BASE.search(failed.card.text, 0, 5000):
        return False
    left, right = failed.claim.sources[0].closed, failed.claim.right.closed
    assert left and right
    numbers = numbers_in(left) + numbers_in(right)
    highest_digit = max([1, *(int(max(number.digits)) for number in numbers)])
    for digits, word in _BASE.findall(failed.context):
        if highest_digit < (base := int(digits) if digits else _NAMED_BASES[word.lower()]) <= 36:
            values = {number.value: Rational(int(number.digits, base)) for number in numbers}
            with suppress(TextError):
                if equal(failed.evaluate(with_values(left, values)), failed.evaluate(with_values(right, values))):
                    return True
    return False


def _has_its_own_operators(failed: FailedClaim) -> bool:
    numbers = numbers_in(failed.mismatch.source) + numbers_in(failed.mismatch.result)
    if not _LOGIC.isdisjoint(failed.card.words) and all(number.value in (0, 1) for number in numbers):
        return True
    if "xor" in failed.card.words and len(operands := called(failed.mismatch.source, "power")) == 2:
        one, other = (as_number(each) for each in operands)
        return bool(one and other and int(one.value) ^ int(other.value) == failed.mismatch.shown)
    has_star = any(token.kind == "*" for token in failed.claim.sources[0].tokens)
    return has_star and bool(_DEFINES_OPERATOR.search(failed.context))


def _hides_a_conversion(failed: FailedClaim) -> bool:
    """`3 × 40 = 2 hours`."""
    value, shown = settle(failed.mismatch.value), settle(failed.mismatch.shown)
    sides, history = [failed.claim.sources[0], failed.claim.right], failed.card.givens.history
    givens = [given.value for side in sides for name in side.givens for given in history.get(name, ())[-3:]]
    if not value or not shown:
        return False
    # A given loses its unit when it is put into a formula, and several conversions may be missing at once.
    has_lost_units = any(each.outline.measures for each in givens) and failed.mismatch.gap > _TENFOLD
    return has_lost_units or may_hide_a_conversion(sides + givens, abs(value / shown))


def _drops_a_scale_word(failed: FailedClaim) -> bool:
    """`NI - C = 86.4 - 60`, on a card whose amounts are in millions."""
    sides = (failed.claim.sources[0], failed.claim.right)
    if all(Ambiguity.SCALE in side.ambiguities for side in sides):
        return False
    scales = {word.removesuffix("s") for word in failed.card.words & _COUNTED_IN}
    scales |= failed.card.words & SCALES.keys() if any(side.givens for side in sides) else set()
    value, shown = settle(failed.mismatch.value), settle(failed.mismatch.shown)
    ratios = [power_of_ten(SCALES[word]) for word in scales]
    return any(
        abs(big - small * ratio) <= abs(big) / 100
        for ratio in ratios
        for big, small in ((value, shown), (shown, value))
    )


def _gives_its_sign_in_words(failed: FailedClaim) -> bool:
    """`500 - 650 = (150)`, or `= 150 loss`, as accountants write."""
    number = failed.claim.right.number
    if not number or number.value <= 0 or 2 * abs(settle(failed.mismatch.value) + number.value) > number.unit:
        return False
    text = failed.claim.field.visible
    is_bracketed = "(" in text[failed.claim.relation.end : number.start]
    sign = _NEGATIVE_IN_WORDS.match(text, number.end)
    return bool(sign and (is_bracketed or sign[0] != ")"))


def _keeps_two_figures(failed: FailedClaim) -> bool:
    """`√58800 = 240`."""
    number, value = as_number(failed.mismatch.result), settle(failed.mismatch.value)
    if not number or value.denominator == 1 or not len(number.digits.rstrip("0")) == 2 < len(number.digits):
        return False
    return 2 * abs(value - number.value) <= last_place(number, approximate=True)


def _marks_thousands_with_a_point(failed: FailedClaim) -> bool:
    """`1000 × 80 = 80.000`."""
    number = as_number(failed.mismatch.result)
    return bool(
        number and number.places == 3 and number.value.denominator == 1 and failed.mismatch.value == 1000 * number.value
    )


def _is_in_floating_point(failed: FailedClaim) -> bool:
    """`0.1 + 0.2 = 0.30000000000000004`."""
    return failed.mismatch.gap < _FLOAT_NOISE and not _PROGRAMMING.isdisjoint(failed.card.words)


def _splits_a_hundred(failed: FailedClaim) -> bool:
    """`60/40 = 60% stocks`."""
    shares = [number.value for each in called(failed.mismatch.source, "divide") if (number := as_number(each))]
    return len(shares) == 2 and sum(shares) == 100 and 100 * settle(failed.mismatch.shown) in shares


def _adds_a_percentage(failed: FailedClaim) -> bool:
    """`$50 + 10% = $55`, as on a calculator."""
    tree = failed.claim.sources[0].closed
    if type(tree) is not Call or tree.function != "add" or len(tree.arguments) != 2:
        return False
    amount, change = tree.arguments
    has_two_signs = type(change) is Call and change.function == "±"
    base, rate = as_number(amount), as_number(change.arguments[0] if type(change) is Call and has_two_signs else change)
    if not base or not rate or rate.scale != -2 or base.scale:
        return False
    result = as_number(failed.mismatch.result)
    signs = (1, -1) if has_two_signs else (1,)
    return bool(result and any(2 * abs(base.value * (1 + s * rate.value) - result.value) <= result.unit for s in signs))


def _is_a_rough_formula(failed: FailedClaim) -> bool:
    """`π ≈ 22/7`, and `1.01^10 ≈ 1 + 10(0.01)`."""
    number = as_number(failed.mismatch.result)
    blames_a_formula = not number or (not failed.claim.right.number and not number.places)
    return failed.claim.approximate and blames_a_formula and failed.mismatch.gap < _ROUGH


Allowance = Callable[[FailedClaim], bool]
ALLOWANCES: dict[Allowance, str] = {
    _rounds_to_a_count: "it seems to be rounded up or down on purpose",
    _holds_modulo: "it holds only in modular arithmetic",
    _holds_in_another_base: "it holds only in another base",
    _has_its_own_operators: "this seems not to be ordinary arithmetic",
    _hides_a_conversion: "it holds only if the working is in another unit",
    _drops_a_scale_word: "it holds only if a word such as million is left out",
    _gives_its_sign_in_words: "it holds only if the result is read as negative",
    _keeps_two_figures: "it holds only to two significant figures",
    _marks_thousands_with_a_point: "it holds only if the point marks thousands",
    _is_in_floating_point: "it holds only in floating point",
    _splits_a_hundred: "it holds only if the slash parts two shares",
    _adds_a_percentage: "it is not clear what the percentage is of",
    _is_a_rough_formula: "one formula only approximates the other",
}
WHATEVER_THE_UNIT = (_gives_its_sign_in_words, _marks_thousands_with_a_point)
"""These also apply to a claim whose units were converted."""
