"""What a card is doing with each relation. Only its form and its own clause are looked at, and never its value.

So a claim that would count as verified is an error when it is false.
"""

import re
from collections.abc import Callable

from srmdeck.claims import clauses, equations, labels, unclear
from srmdeck.claims.givens import Givens
from srmdeck.claims.model import Claim, Role
from srmdeck.patterns import lazy_regex

_UNTRUE = (
    r"(?:a\s+)?contradiction|absurd|nonsense|no solution"
    r"|(?:impossible|false|untrue|wrong|incorrect|invalid|extraneous|a mistake|an error)"
    r"(?=[\s*]*(?:[.,;:!)]|$|(?:so|and|but|since|because|as|for|in|here)\b))"
    r"|(?:not|n't|never|cannot) ?(?:be )?(?:true|hold|work|possible|valid|satisf|correct|right|the case|a solution)"
)
_DENIED_AFTER = lazy_regex(
    r"(?:[\s$*{},.;:(\\\])—-]|\\text){0,12}"
    rf"(?:(?:which|that|this|it|is|are|does|can|clearly|obviously|but)\s*){{0,4}}\**(?:{_UNTRUE})",
    re.IGNORECASE,
)
_DENIED_BEFORE = lazy_regex(
    r"(?:(?:false|not true|not the case|wrong to \w+) that|(?:incorrect|mistaken|wrong)ly \w+(?: that)?"
    # A standard error is no mistake, and neither is the number of answers that are wrong.
    r"|(?:mistake|slip|trap|pitfall|misconception|tempting|(?:common|typical|classic|frequent|usual) error"
    r"|(?<![a-z] )wrong)(?: here)?(?: is| would be)?(?: to \w+| \w+ing| is that|:)(?: that)?"
    r"|\b(?:the|an|one) error (?:here )?(?:is|would be) to \w+"
    rf"|(?:not|n't|never) (?:write|say|assume|conclude|claim)(?: that)?){clauses.FILL}\Z",
    re.IGNORECASE,
)
_FALSEHOODS = frozenset(
    (
        "contradiction absurd nonsense solution impossible false untrue wrong incorrect invalid extraneous mistake "
        "error not t never cannot incorrectly mistakenly wrongly slip trap pitfall misconception tempting"
    ).split()
)
"""No denial is without one of these words. Most cards have none, and are spared the patterns."""
_ASKED_AFTER = lazy_regex(r"(?:[$ ]|\\[)\]])*(?:true|correct|right)?\?")
_OFFERED = lazy_regex(r"(?:(?:^|\s)\**\(?[A-E][).]\**|true or false\W{0,4})[\s$*]*(?:\\[(\[])?\Z", re.IGNORECASE)
SUPPOSES = ("let", "define", "set", "put", "take", "assume", "suppose", "given", "with", "where")
_OPENINGS = {
    **dict.fromkeys(SUPPOSES, (Role.GIVEN, "it is a definition or an assumption")),
    **dict.fromkeys(
        ("solve", "solving", "setting", "equation", "if", "when", "whether"),
        (Role.POSED, "it is an equation or a condition"),
    ),
}
"""The words that, just before a relation with a symbolic side, say what it is for."""
_GIVES_A_VALUE = Role.GIVEN, "it gives a symbol its value"


def mentions_falsehood(words: frozenset[str], text: str) -> bool:
    """The `t` of `isn't` counts, and that of `y_t` does not."""
    found = _FALSEHOODS & words
    return bool(found) and (len(found) > 1 or "t" not in found or "n't" in text.lower())


def assign_role(claim: Claim, givens: Givens, in_false_field: bool, may_deny: bool) -> None:
    if in_false_field or (may_deny and _is_denied(claim)):
        claim.role, claim.why = Role.DENIED, "it is meant to be false"
    elif _is_offered(claim):
        claim.role, claim.why = Role.POSED, "it is asked, not claimed"
    elif claim.sources:
        for test, role, why in ROLES:
            if test(claim, givens):
                claim.role, claim.why = role, why
                break
    elif claim.right.number and claim.relation.text == "=" and claim.left.symbol:
        claim.role, claim.why = _GIVES_A_VALUE
    elif not claim.index and (opening := _OPENINGS.get(claim.chain.word_before)):
        claim.role, claim.why = opening


def _is_denied(claim: Claim) -> bool:
    """As in a proof by contradiction. After `x = 2 × 3 = 6`, it is the value of x that is denied, not the product."""
    chain, text = claim.chain, claim.field.visible
    is_named = claim.sources and claim.relation.text in "=≈" and chain.sides[0].closed is None
    if claim.is_last and not is_named and _DENIED_AFTER.match(text, chain.end):
        return True
    start = chain.start
    lead_in = text[max(0, start - 48) : start]
    return not _FALSEHOODS.isdisjoint(clauses.words_of(lead_in)) and bool(_DENIED_BEFORE.search(lead_in))


def _is_offered(claim: Claim) -> bool:
    """A choice on the front, or a question that the back asks itself."""
    field = claim.chain.field
    if field.path != ("front",):
        return "?" in field.visible and bool(_ASKED_AFTER.match(field.visible, claim.chain.end))
    start = claim.chain.start
    lead_in = field.visible[max(0, start - 20) : start]
    return lead_in.rstrip(" $*\\([").endswith((")", ".", ":", "?")) and bool(_OFFERED.search(lead_in))


ROLES: tuple[tuple[Callable[[Claim, Givens], bool], Role, str], ...] = (
    (labels.names_the_next_side, Role.LABEL, "the first number is part of a label"),
    (labels.pairs_two_quantities, Role.LABEL, "it pairs two quantities, and calculates nothing"),
    (labels.pairs_a_share_with_an_amount, Role.LABEL, "it pairs a share with an amount"),
    (labels.pairs_odds_with_a_chance, Role.LABEL, "it pairs odds with a chance"),
    (labels.names_a_score, Role.LABEL, "the subscript names a score, not a level"),
    (labels.is_a_span_of_years, Role.LABEL, "this is a span of years"),
    (labels.pairs_two_lists, Role.LABEL, "it pairs the items of two lists"),
    (equations.names_a_variable, Role.GIVEN, "the letter is a variable here, not the constant"),
    (equations.may_be_an_equation, Role.POSED, "its symbols need not have the values that the card gives elsewhere"),
    (unclear.is_cut, Role.UNCLEAR, "it is not clear where the calculation starts or ends"),
    (unclear.has_loose_notation, Role.UNCLEAR, "the notation has too many meanings"),
    (unclear.words_take_part, Role.UNCLEAR, "the words beside it seem to be part of the calculation"),
    (unclear.is_a_range, Role.UNCLEAR, "this may be a range"),
    (unclear.adds_unlike_things, Role.UNCLEAR, "it adds things of different kinds"),
)
"""The tests for a relation between two values. The first that fits applies, and one that fits none is asserted."""
