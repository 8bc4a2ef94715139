"""Relations whose `=` means "stands for" or "goes with"."""

import re

from srmdeck.claims import clauses
from srmdeck.claims.givens import Givens
from srmdeck.claims.model import EQUALITIES, Claim
from srmdeck.maths.notation.readings import Ambiguity
from srmdeck.maths.tree import Number, walk
from srmdeck.patterns import lazy_regex

_LEADS_IN = frozenset(
    (
        "so thus hence therefore since because as that then and but note have give gives get if here now clearly "
        "write writing notice see know"
    ).split()
)
_NUMBERED_THING = lazy_regex(r"\b[A-Z][a-z]+ \Z")
_YEARS = lazy_regex(r"\(?(1[5-9]\d\d|20\d\d)[-–](\d{4}|\d\d)\)?[ a-z]*")
_ITEM_BEFORE = lazy_regex(r"\d,\s?\Z")
_ITEM_AFTER = lazy_regex(r",\s?\d[^=$\n]*(?:\$|$)")
_MAP = lazy_regex(r"\b(?:map|scale|represents?|drawing|blueprint|model|plan)\b", re.IGNORECASE)
_LARGE_AMOUNT = 6  # a smaller one may be a slip for the share itself


def names_the_next_side(claim: Claim, _: Givens) -> bool:
    """`Year 2 = 100 × 1.05`, and `the cost of 3 pens = 3 × 2`."""
    left, field = claim.sources[0], claim.field
    if left.number is None or left is not claim.chain.sides[0] or claim.chain.modulus:
        return False
    if left.outline.measures_with(claim.right.outline):
        return False
    word = claim.chain.word_before
    if claim.relation.text not in EQUALITIES:
        return word not in _LEADS_IN and bool(
            _NUMBERED_THING.search(field.visible, max(0, left.start - 20), left.start)
        )
    if left.units:
        return True
    lead_in = field.visible[max(0, left.start - 4) : left.start].replace("\\$", "")
    starts_a_formula = not clauses.in_prose(field, left.start) and ("$" in lead_in or "\\(" in lead_in)
    return bool(word) and word not in _LEADS_IN and (word == "of" or not starts_a_formula)


def pairs_two_quantities(claim: Claim, _: Givens) -> bool:
    """`0 = 1`, `50% = 20 students`, `= 12 cups = $24`, and `1 inch = 5 miles` on a map."""
    left, right = claim.sources[0], claim.right
    if claim.relation.text not in EQUALITIES or claim.chain.modulus:
        return False
    if (measures := left.outline.measures_with(right.outline)) and len(claim.sources) == 1:
        is_plain_amount = sum(token.kind == "number" for token in left.tokens) <= 2 and len(left.units) == 1
        return is_plain_amount and len(measures) > 1 and bool(_MAP.search(clauses.before(claim.field, right.start)))
    if left.number is None or right.number is None or measures:
        return False
    is_first = len(claim.sources) == 1
    if left.units[:1] != right.units[:1] and (left.units or (is_first and not right.number.scale)):
        return True
    if not is_first or claim.approximate or left.number.ending or right.number.ending:
        return False
    unscaled = [number for number in (left.number, right.number) if not number.scale]
    is_percentage = -2 in (left.number.scale, right.number.scale)
    return len(unscaled) == 2 or (len(unscaled) == 1 and is_percentage and not unscaled[0].places)


def pairs_a_share_with_an_amount(claim: Claim, _: Givens) -> bool:
    """`2/5 = 12.8 acres`, and `1% = 240/40 = 6`."""
    left, right = claim.sources[0], claim.right
    if left.outline.length > 4 or len(claim.sources) > 1 or not left.closed or not right.closed:
        return False
    if not left.number and "/" not in left.outline.kinds:
        return False
    result = next((side.number for side in reversed(claim.chain.sides[claim.index + 1 :][:5]) if side.number), None)
    if not result:
        return False
    if left.number:
        percents = {node.scale == -2 for node in walk(right.closed) if type(node) is Number}
        if claim.is_last or claim.relation.text not in EQUALITIES:
            return False
        if left.number.scale == -2:
            is_a_rate = result.scale or (result.value < 1 and "%" not in claim.field.visible[: left.start][-40:])
            return percents == {False} and not is_a_rate
        return percents == {True} and left.number.value > _LARGE_AMOUNT
    kinds = [token.kind for token in left.tokens if token.kind != "unit"]
    if (
        left.outline.measures_with(right.outline)
        or kinds != ["number", "/", "number"]
        or not clauses.in_prose(claim.field, left.start)
    ):
        return False
    top, bottom = (node.value for node in walk(left.closed) if type(node) is Number)
    is_amount = claim.chain.sides[-1].units or claim.field.visible[claim.relation.start].isalpha()
    return bool(is_amount) and top < bottom and result.value > _LARGE_AMOUNT


def pairs_odds_with_a_chance(claim: Claim, _: Givens) -> bool:
    """`Odds of 3/1 = 25%`."""
    result, left = claim.right.number, claim.sources[0]
    if not result or result.scale != -2 or left.outline.length > 4:
        return False
    return "odds" in clauses.before(claim.field, claim.relation.start, reach=24).lower()


def names_a_score(claim: Claim, _: Givens) -> bool:
    """`Z_{0.86} = (0.86 - 0.88) / 0.01` is the score of 0.86, and no critical value."""
    left = claim.sources[0]
    if left is not claim.chain.sides[0] or left.outline.tokens[0].text not in "zZ":
        return False
    following = claim.chain.sides[1].outline.tokens
    divides = any(token.kind in ("frac", "/") for token in following[:1] + following[5:6])
    return divides and Ambiguity.TAIL in left.ambiguities


def is_a_span_of_years(claim: Claim, _: Givens) -> bool:
    """`(1939-1945) = 6 years`, and `1982-84 = 100`."""
    left = claim.sources[0]
    if not (years := _YEARS.fullmatch(claim.field.visible, left.start, left.end)):
        return False
    first, last = int(years[1]), int(years[2])
    is_negative = claim.right.tokens[0].kind == "-"
    return not is_negative and (last > first or first % 100 < last < first % 100 + 10)


def pairs_two_lists(claim: Claim, _: Givens) -> bool:
    """`15, 30 = 1 × 15, 2 × 15`."""
    left, text = claim.sources[0], claim.field.visible
    return bool(
        claim.chain.lead == ","
        and left.number
        and left is claim.chain.sides[0]
        and _ITEM_BEFORE.search(text, max(0, left.start - 3), left.start)
        and _ITEM_AFTER.match(text, claim.chain.end, claim.chain.end + 200)
    )
