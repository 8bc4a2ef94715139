"""Calculations that cannot be read with confidence. They stay unchecked, whether or not they hold as we read them."""

import re

from srmdeck.claims import clauses
from srmdeck.claims.clauses import FILL
from srmdeck.claims.givens import Givens
from srmdeck.claims.model import EQUALITIES, Claim
from srmdeck.claims.sides import Side
from srmdeck.maths.notation.tokens import BINARY
from srmdeck.maths.tree import called
from srmdeck.patterns import lazy_regex

_MAY_OPERATE = frozenset(
    ("twice thrice half double triple negative times plus minus over mod by of than from to and").split()
)
_OPERATOR_BEFORE = lazy_regex(
    r"(?:\b(?:twice|thrice|half|double|triple|negative)|[\d$%] (?:times|plus|minus|over|mod|(?:multiplied|divided) by)"
    r"|(?:[\d%}]\$?|percent|half|thirds?|quarters?|fourths?|fifths?|tenths?|root|square|cube|log|logarithm|sine|digits?|divisors|factors"
    r"|inverse|reciprocal|factorial|\d\$? (?:out|sets|groups|lots|rows))\s+of|\d\$? (?:\w+ )?(?:more|less|fewer) than"
    rf"|(?:add|subtract)\w* \$?[\d.]+\$? (?:from|to)){FILL}\Z",
    re.IGNORECASE,
)
_GROUPS_BEFORE = lazy_regex(r"\d [a-z]+s of \Z")
_WHOLE_PART_BEFORE = lazy_regex(r"(?:^|[a-z] )\d+ and \Z")
_MORE_AFTER = lazy_regex(rf"{FILL}(?:dollars?{FILL}(?:and{FILL})?\d+{FILL}cent|[ap]\.?m\b|o'clock)")
_CLOCK_TIME = lazy_regex(r"[012]\d[0-5]\d")
_FRACTION_AFTER = lazy_regex(
    rf"{FILL}(?:(?:out of|in|to|over|:){FILL}\d|(?:[a-z]+ )?and (?:(?:a|one) (?:half|third|quarter)|\d/\d)"
    r"|(?:hal(?:f|ves)|(?:third|quarter|fourth|fifth|eighth|tenth|hundredth)s?)\b(?!-| [a-z]))"
)
_CODE = lazy_regex(r"0\d\d+")  # or a string of bits
_RANGE = lazy_regex(r"(\d{1,9})[-–](\d{1,9})[ a-z]*")
_DOTTED_THOUSANDS = lazy_regex(r"[1-9]\d{0,2}\.\d{3}")
_DECIMAL_COMMA = lazy_regex(r"\d(?:,|\{,\})(?:\d\d?|\d{4,})(?!\d|,\d)")
_Z_IS_SOMETHING_ELSE = lazy_regex(
    r"Z\s*(?:\\sim\s*(?!(?:\\\w+\s*\{?)?N\w*\}?\s*\(0,\s*1\))|=\s*(?:[XY]|\\m(?:ax|in)|\\sum))"
)
_MIDWAY_SIGNS = BINARY - {"-", "±"}


def is_cut(claim: Claim, _: Givens) -> bool:
    left, text = claim.sources[0], claim.field.visible
    if left.cut or claim.right.cut:
        return True
    if len(claim.sources) == 1 and (
        left.outline.tokens[0].kind in _MIDWAY_SIGNS or text.startswith(("- ", "– "), left.start)
    ):
        return left is claim.chain.sides[0] and clauses.in_prose(claim.field, left.start)
    # `3 + 4 (= 2 × 2)` may be a remark on the last term alone.
    return text[claim.relation.start] in "([" and _is_sum(left)


def has_loose_notation(claim: Claim, _: Givens) -> bool:
    left, right, text = claim.sources[0], claim.right, claim.field.visible
    if left.unsure or right.unsure:
        return True
    if left.outline.length == 2 and text.startswith("!=", left.end - 1) and clauses.in_prose(claim.field, left.start):
        return not right.number or len(right.number.digits) == 1  # as programmers write ≠
    for side in (left, right):
        if side.outline.has_long_integer and any(map(_CODE.fullmatch, side.digits)):
            return True
    if "±" in left.outline.texts and sum(token.text == "±" for token in left.outline.tokens) > 1:
        return True
    if ("Z" in left.outline.texts or "Z" in right.outline.texts) and _Z_IS_SOMETHING_ELSE.search(text, 0, 5000):
        return True
    has_comma = "numeral" in left.outline.kinds or "numeral" in right.outline.kinds
    has_both_marks = has_comma and any(map(_DOTTED_THOUSANDS.fullmatch, left.digits + right.digits))
    return has_both_marks and bool(_DECIMAL_COMMA.search(text, 0, 5000))


def words_take_part(claim: Claim, _: Givens) -> bool:
    """`Half of 10 + 2 = 7`, `82 < 10% of all games`, `= 1515 hours`, and `= 3 out of 4`."""
    left, field = claim.sources[0], claim.field
    if left is claim.chain.sides[0] and (word := claim.chain.word_before) in _MAY_OPERATE:
        lead_in = field.visible[max(0, left.start - 60) : left.start]
        if _OPERATOR_BEFORE.search(lead_in) or (word in ("plus", "minus") and clauses.in_prose(field, left.start)):
            return True
        if _GROUPS_BEFORE.search(lead_in) and _is_sum(left):
            return True
        if _WHOLE_PART_BEFORE.search(lead_in) and [token.kind for token in left.tokens[:2]] == ["number", "/"]:
            return True
    result = claim.right.number
    if (
        result
        and result.scale == -2
        and claim.relation.text not in EQUALITIES
        and claim.right.units[:1]
        and claim.right.units[0].startswith("of ")
    ):
        return True
    if not result or result.places or not claim.is_last:
        return False
    if claim.right.units[:1] in (["hours"], ["hrs"]) and all(
        _CLOCK_TIME.fullmatch(s.tokens[0].text) for s in (left, claim.right)
    ):
        return True
    divides = not left.outline.kinds.isdisjoint(("/", "÷", "frac"))
    end = claim.right.tokens[0].end
    return bool(_MORE_AFTER.match(field.visible, end) or (divides and _FRACTION_AFTER.match(field.visible, end)))


def is_a_range(claim: Claim, _: Givens) -> bool:
    """`pages 10-20 = 11 pages`."""
    left, result = claim.sources[0], claim.right.number
    ends = result and left.outline.length <= 4 and _RANGE.fullmatch(claim.field.visible, left.start, left.end)
    is_rising = ends and result and int(ends[2]) > int(ends[1]) and result.value > 0
    return bool(is_rising) and clauses.in_prose(claim.field, left.start)


def adds_unlike_things(claim: Claim, _: Givens) -> bool:
    """In `2 pens + 3 pads = $12`, the words stand for prices. `$3 + €4` lacks a rate."""
    left = claim.sources[0]
    if not _is_sum(left) or claim.relation.text not in EQUALITIES:
        return False
    nouns, typed = left.units, claim.field.visible[max(left.start - 1, 0) : left.end]
    has_dollars = "\\$" in typed or ("$" in typed and clauses.in_prose(claim.field, left.start))
    if has_dollars + ("€" in typed) + ("£" in typed) + any(noun in ("cents", "pence", "¢") for noun in nouns) > 1:
        return True
    if len(nouns) < 2:
        return False
    if "quarters" in nouns and any(noun.startswith(("dime", "nickel", "penn", "dollar")) for noun in nouns):
        return True
    if len({noun.lower().removesuffix("s") for noun in nouns}) < 2 or left.outline.measures:
        return False
    text = claim.field.visible
    is_money = text[claim.relation.end : claim.right.start].strip() in ("$", "\\$", "€", "£")
    is_priced = is_money and not any(sign in text[max(left.start - 1, 0) : left.end] for sign in "$€£")
    return is_priced or (len(nouns) == len(called(left.closed, "add")) and not claim.right.units and not is_money)


def _is_sum(side: Side) -> bool:
    return bool(called(side.closed, "add"))
