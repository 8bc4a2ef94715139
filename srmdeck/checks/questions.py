"""Works out a question that is itself a calculation, and holds the back against it."""

import re

from srmdeck.checks.arithmetic.judge import ruling_on
from srmdeck.checks.record import Record
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import Chain, Claim
from srmdeck.claims.sides import Side
from srmdeck.judgements import Verdict
from srmdeck.maths.notation.tokens import Token
from srmdeck.maths.notation.units import SCALES, measure_of
from srmdeck.maths.tree import call
from srmdeck.patterns import lazy_regex
from srmdeck.text import tex
from srmdeck.text.field import Field

_EDGE = r"(?:[\s$*:.?]|\\[()\[\]$]|\\displaystyle)*"
_ASKS = (
    r"(?:(?:what is|what's|what does|how much is|compute|calculate|evaluate|find|simplify|work out|determine|express"
    r"|write|give|round|convert|add|subtract|multiply|divide)(?: the)?(?: exact| following| numerical)?"
    r"(?: value of| expression| sum| product| (?P<root>square|cube) root of)?"
)
_OPENING = lazy_regex(rf"{_EDGE}{_ASKS})?{_EDGE}", re.IGNORECASE)
_CLOSING = lazy_regex(
    rf"(?:{_EDGE}(?:=|\\approx|≈|\bequals?\b))?(?:[\s$*:.?_,]|\\[()\[\]]|\\[;, ]|\\square|\\ldots)*"
    r"(?:\(?(?:(?:express|give|write|round|enter) (?:your|the) (?:answer|result) )?"
    r"(?:(?:correct |rounded )?to (?:the nearest \w+|\w+ (?:decimal places?|places?|significant \w+|s\.f|d\.p))"
    r"|(?:as|to|into) an? (?:common |simplified |mixed |improper )?(?:fraction|decimal|number|percent\w*)"
    r"(?: in \w+ terms)?"
    r"|exactly|in simplest (?:radical )?form|without a calculator)[\s.?)]*){0,3}\Z",
    re.IGNORECASE,
)
_CONVERTS = lazy_regex(
    r"(?:(?:convert|change|put|express|write|what is) )?(?P<amount>.{1,60}?) (?:to|into|in|= (?:\?|_+)) "
    r"(?P<unit>[^\d.?]{1,30})[.?]?\s*"
    r"|how many (?P<counted>[^\d.?]{1,30}?) (?:are (?:there )?|is )?in (?P<whole>.{1,60}?)\?\s*",
    re.IGNORECASE,
)
_REPLY = lazy_regex(
    r"[\s*]*(?:(?:the )?(?:answer|result|value|sum|product)(?: is|:)\**|it(?: i|')s)?\s*"
    r"(?P<roughly>about|approximately|roughly|\$?\\approx|≈)?",
    re.IGNORECASE,
)
_YEAR = lazy_regex(r"\b(?:1\d{3}|20\d\d)\b")
_A_DATE = lazy_regex(r"\s*(?:\d{3,4}[-–]\d{4}|(?:1[5-9]|20)\d\d[-–]\d\d|\d\d?/\d\d?)\??\s*")
_WORD = lazy_regex(r"(?<![\\A-Za-z])[A-Za-z0-9]")
_LONGEST_QUESTION, _LONGEST_REPLY = 400, 60


def check(card: ReadCard, record: Record) -> None:
    front, back = card.front, record.subject.fields.get("back")
    if not front or not back or len(front.visible) > _LONGEST_QUESTION or not _may_be_a_reply(back.visible):
        return
    if any(ruling.verdict is Verdict.WRONG for ruling in record.rulings.values()):
        return
    reply = _reply(card, back)
    asked = reply and (_conversion(card, front, reply[0]) or _calculation(card, front))
    if not reply or not asked:
        return
    given, approximate = reply
    if _A_DATE.fullmatch(front.visible) and ("/" not in front.visible or _YEAR.search(back.visible)):
        return
    relation = Token("relation", "≈" if approximate else "=", given.start, given.start)
    claim = Claim(Chain(back, "", [given], [relation]), 0, asked, relation, given, (asked,), approximate)
    ruling = ruling_on(claim, card, record)
    if finding := ruling.finding:
        ruling = ruling._replace(finding=finding._replace(within=(given.start, given.end)))
    record.add(back, given.start, given.end, ruling)


def _may_be_a_reply(text: str) -> bool:
    return len(text) < 2 * _LONGEST_REPLY or "\n\n" in text[: 2 * _LONGEST_REPLY + 1] or "\\boxed" in text


def _reply(card: ReadCard, back: Field) -> tuple[Side, bool] | None:
    """The back's answer, if it is boxed or is all that the first paragraph says, and whether it is a rough one."""
    text = back.visible
    if (box := text.rfind("\\boxed")) >= 0 and (boxed := tex.argument(text, box + len("\\boxed"))):
        span, approximate = (boxed.start, boxed.end), text[:box].rstrip().endswith("\\approx")
    else:
        lead_in = _REPLY.match(text)
        assert lead_in
        end = text.find("\n\n", lead_in.end())
        span, approximate = (lead_in.end(), end if end >= 0 else len(text)), bool(lead_in["roughly"])
        if span[1] - span[0] > _LONGEST_REPLY or "=" in text[span[0] : span[1]]:
            return None
    side = _only_side(card, back, span)
    return (side, approximate) if side and all(len(unit.split()) <= 3 for unit in side.units) else None


def _calculation(card: ReadCard, front: Field) -> Side | None:
    text = front.visible
    opening = _OPENING.match(text)
    assert opening
    closing = _CLOSING.search(text, max(opening.end(), len(text) - 300))  # each start costs a scan to the end
    side = closing and _only_side(card, front, (opening.end(), closing.start()))
    if not side or not closing or not side.closed or side.givens or side.unsure:
        return None
    if opening["root"]:
        side.close(call("sqrt" if opening["root"].lower() == "square" else "cbrt", side.closed))
    elif side.number and not any(map(str.isalpha, closing[0])):
        return None
    is_all_read = all((measure_of(unit) and " " not in unit) or unit in ("percent", *SCALES) for unit in side.units)
    return side if is_all_read else None


def _conversion(card: ReadCard, front: Field, given: Side) -> Side | None:
    asked = _CONVERTS.fullmatch(front.visible)
    unit = asked and (asked["unit"] or asked["counted"]).strip()
    if not asked or not unit or not measure_of(unit):
        return None
    side = _only_side(card, front, asked.span("amount" if asked["unit"] else "whole"))
    if not side or not side.units or not all(map(measure_of, side.units)):
        return None
    if not given.units and given.closed:
        given.add_unit(unit)
    return side


def _only_side(card: ReadCard, field: Field, span: tuple[int, int]) -> Side | None:
    """The one value that is all that a part of a field says."""
    found = card.formulas_in(field, span)
    if len(found) != 1 or found[0].relations or not (side := found[0].sides[0]).closed:
        return None
    around = f"{field.visible[span[0] : side.start]} {field.visible[side.end : span[1]]}"
    return None if _WORD.search(around) else side
