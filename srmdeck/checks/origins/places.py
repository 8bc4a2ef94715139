"""Where each number of a card stands with respect to its relations, and whether the card works anything out."""

from bisect import bisect_left, bisect_right

from srmdeck.checks.origins.mentions import OPERAND, SETTLED, Mention, Place, amounts
from srmdeck.checks.record import Record
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import EQUALITIES, UNCLEAR, Claim
from srmdeck.judgements import Verdict
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field
from srmdeck.text.numerals import next_digit

_CALCULATES = frozenset({"find", "compute", "calculate", "evaluate", "determine", "solve", "estimate"})
_ASKS_AN_AMOUNT = _CALCULATES | {"many", "much"}
_ONLY_A_NUMBER = lazy_regex(
    r"[\s*$≈=~€£]*(?:\\[$(\[]|\\approx|\\boxed\{)*[-+−]?(?:\\?\$)?(?:\.?\d|\\[dt]?frac)[^a-zA-Z=]*"
)


_Stretch = tuple[int, int, Place, Claim | None]
"""The start and end of a side, or of something else that a check has ruled on."""


def mentions_in(field: Field, card: ReadCard, record: Record, only_if_loose: bool = False) -> list[Mention]:
    """With `only_if_loose`, a field whose digits all stand in relations is not read."""
    stretches = _stretches(field, card, record)
    if only_if_loose and not _has_digits_outside(field.visible, stretches):
        return []
    mentions = amounts(field)
    ends = [mention.end for mention in mentions] if stretches else []
    for start, end, place, claim in stretches if ends else ():
        for mention in mentions[bisect_right(ends, start) : bisect_left(ends, end) + 1]:
            if mention.place is not SETTLED and mention.start < end:
                mention.place, mention.claim = place, mention.claim or claim
    return mentions


def _has_digits_outside(text: str, stretches: list[_Stretch]) -> bool:
    position = 0
    for start, end, _, _ in stretches:
        if start > position and next_digit(text, position, start):
            return True
        position = end
    return bool(next_digit(text, position))


def _stretches(field: Field, card: ReadCard, record: Record) -> list[_Stretch]:
    stretches: list[_Stretch] = []
    for placed in record.others:
        if placed.field is field:
            stretches.append((placed.start, placed.end, SETTLED, None))
    for claim in card.claims:
        if claim.chain.field is not field:
            continue
        left, right, modulus, ruling = claim.left, claim.right, claim.chain.modulus, record.rulings.get(claim)
        on_the_left = on_the_right = OPERAND
        is_computed = claim.role is UNCLEAR or (ruling and (claim.sources or ruling.verdict is not Verdict.STATED))
        if is_computed and claim.relation.text in EQUALITIES:
            on_the_right = SETTLED
            # In `360 = 2^3 × 45`, and between two formulas, each side vouches for the other.
            if not claim.sources or (left.number and not right.number) or modulus:
                on_the_left = SETTLED
        if left.outline.length:
            stretches.append((left.start, left.end - left.outline.remark, on_the_left, claim))
        if right.outline.length:
            stretches.append((right.start, right.end - right.outline.remark, on_the_right, claim))
        if modulus and modulus.outline.length:
            stretches.append((modulus.start, modulus.end - modulus.outline.remark, OPERAND, claim))
    return stretches


def is_worked(card: ReadCard, record: Record, has_inputs: bool) -> bool:
    """Whether the back is the solution of a problem, rather than a fact. `has_inputs` if the front has numbers."""
    backs = card.backs
    for result in record.results:
        if result.field in backs:
            return True
    has_claims = False
    for claim in card.claims:
        if claim.chain.field in backs:
            if claim.sources and claim in record.rulings:
                return True
            has_claims = True
    if len(backs) == 1 and is_only_a_number(backs[0]):
        return has_inputs or (card.front is not None and not _CALCULATES.isdisjoint(card.words))
    return has_inputs and ("\\boxed" in card.text or (has_claims and not _ASKS_AN_AMOUNT.isdisjoint(card.words)))


def is_only_a_number(field: Field) -> bool:
    return len(field.visible) <= 80 and bool(_ONLY_A_NUMBER.fullmatch(field.visible))
