"""Splits a passage into chains, and remembers how. Decks repeat their formulas, often with only the digits changed."""

from functools import lru_cache
from typing import NamedTuple

from srmdeck.claims.chains import chains
from srmdeck.claims.model import Chain
from srmdeck.claims.outlines import Outline
from srmdeck.claims.passages import Passage, tokens_of
from srmdeck.claims.sides import Side
from srmdeck.claims.statements import statements
from srmdeck.maths.notation.tokens import Token
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field

_SAME_SHAPE = bytes.maketrans(b"123456789", b"000000000")
_DIGITS_MATTER = lazy_regex(
    r"\d(?:[,~'\u00a0\u2009\u202f]|\{,\}|,\\!|\\[,; ])\d|/\d{4}"
    r"|\\(?:text|m[ab]|pu|operatorname)[a-z]*\s*\{[^{}]*[\d^]"
)
"""Where the digits themselves decide how a formula is split: separators, dates and units. So does `10^`."""
_LONGEST, _MOST_REMEMBERED = 400, 20_000

_remembered: dict[bytes, tuple[int, list["_Model"]]] = {}
"""By shape: where the first formula of that shape started, and its chains."""


class _Model(NamedTuple):
    lead: str
    sides: list[tuple[Outline, bool]]
    relations: list[Token]


def chains_in(field: Field, passage: Passage, lone_ones: bool = False) -> list[Chain]:
    return [chain for each in statements(tokens_of(field.visible, passage)) for chain in chains(each, field, lone_ones)]


def remembered_chains(field: Field, passage: Passage) -> list[Chain]:
    """The same as `chains_in`, which a test holds."""
    is_maths, start, end = passage[0]
    if not is_maths or len(passage) > 1 or end - start > _LONGEST:
        return chains_in(field, passage)
    text = field.visible
    formula = text[start:end].encode()
    shape = formula.translate(_SAME_SHAPE)
    key = formula if _goes_by_digits(shape) or b"10^" in formula else shape + b"\0"
    if (known := _remembered.get(key)) is None:
        found = chains_in(field, passage)
        if len(_remembered) < _MOST_REMEMBERED and all(_has_plain_digits(chain, key) for chain in found):
            _remembered[key] = start, list(map(_model_of, found))
        return found
    found, shift = [], start - known[0]
    for lead, sides, relations in known[1]:
        chain = Chain(field, lead, [], [])
        for outline, cut in sides:
            chain.sides.append(Side(outline, cut, text, shift))
        for relation in relations:
            chain.relations.append(relation.moved(text, shift))
        found.append(chain)
    return found


@lru_cache(maxsize=_MOST_REMEMBERED)
def _goes_by_digits(shape: bytes) -> bool:
    return bool(_DIGITS_MATTER.search(shape.decode()))


def _has_plain_digits(chain: Chain, key: bytes) -> bool:
    """Whether each digit is in a number that is spelt as it was typed, so that other digits can take its place."""
    text, is_exact = chain.field.visible, not key.endswith(b"\0")
    return not chain.modulus and all(
        token.text == text[token.start : token.end]
        if token.kind == "number"
        else is_exact or (token.kind not in ("unit", "numeral") and not any(map(str.isdigit, token.text)))
        for side in chain.sides
        for token in side.tokens
    )


def _model_of(chain: Chain) -> _Model:
    return _Model(chain.lead, [(side.outline, side.cut) for side in chain.sides], chain.relations)
