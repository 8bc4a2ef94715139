"""Splits a passage into chains, and remembers how. Decks repeat their formulas, often with only the digits changed.

The shape of a passage is its text without its digits, apart from those few that decide how it is split.
"""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from srmdeck.claims.chains import chains
from srmdeck.claims.model import Chain
from srmdeck.claims.outlines import Outline
from srmdeck.claims.passages import Passage, tokens_of
from srmdeck.claims.sides import Side
from srmdeck.claims.statements import statements
from srmdeck.maths.notation.tokens import NUMBERS, Token
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field
from srmdeck.text.numerals import SEPARATOR
from srmdeck.text.shapes import Memo, without_digits

_DECIDING = {
    lazy_regex(r"(?<!\d)(\d+(?:/\d+){2,})"): None,  # a date
    lazy_regex(r"(?:\^|\*\*)[\s{-]*(\d)(?!\.?\d)"): None,  # the power of a unit
    lazy_regex(r"(?<![\\A-Za-z])[A-Za-z]+(\d+)"): None,  # a word, such as `cm3`
    lazy_regex(r"\\(?:text|m[ab]|pu|operatorname)[a-z]*\s*\{([^{}]*[\d^][^{}]*)"): None,  # a formula's own words
    # No number with thousands starts with a zero.
    lazy_regex(rf"(?<![0-9])(\d)(?=[\d.]{{0,40}}(?: |{SEPARATOR})\d|\d{{0,40}}\.\d+\.\d)"): "0",
    # A unit may follow a power of ten.
    lazy_regex(r"(?<![\w.,])\d+\.\d+(?!\.?\d)|(?<![0-9])(\d\d)(?![0-9])"): "10",
}
"""Each pattern's group holds digits that decide. With it goes the one spelling that matters, or None if any may."""
_DIGIT = lazy_regex(r"\d")
_LOOK_BEHIND = 4


class _Model(NamedTuple):
    """A chain of the first passage that had a shape."""

    lead: str
    sides: list[tuple[Outline, bool]]
    relations: list[Token]


_remembered: Memo[tuple[int, list[_Model]]] = Memo()
"""By shape: where the first passage of that shape started, and its chains."""
_seen: Memo[None] = Memo()
"""Most text comes only once, so nothing is spent on a shape until it comes again."""


def chains_in(field: Field, passage: Passage, lone_ones: bool = False) -> list[Chain]:
    return [chain for each in statements(tokens_of(field.visible, passage)) for chain in chains(each, field, lone_ones)]


def remembered_chains(field: Field, passage: Passage, lone_ones: bool = False) -> list[Chain]:
    """The same as `chains_in`, which a test holds."""
    text, (is_maths, start, end) = field.visible, passage[0]
    layout = None
    if not is_maths or len(passage) > 1:
        # How prose is read depends on a few characters before it, on all after it, and on any table around it.
        start, end = max(start - _LOOK_BEHIND, 0), len(text)
        layout = tuple([(kind, first - start, last - start) for kind, first, last in passage])
    if end - start > Memo.LONGEST or (layout and "|" in text):
        return chains_in(field, passage, lone_ones)
    written = text[start:end]
    blank = without_digits(written)
    if blank not in _seen:
        _seen.keep(blank, None)
        return chains_in(field, passage, lone_ones)
    shape: list[Hashable] = [blank, layout, lone_ones]
    for first, last, special in _deciding_places(blank):
        shape.append(written[first:last] == special if special else written[first:last])
    if known := _remembered.get(key := tuple(shape)):
        return _repeated(known[1], field, start - known[0])
    found = chains_in(field, passage, lone_ones)
    if all(_has_plain_digits(chain, blank, start) for chain in found):
        _remembered.keep(key, (start, list(map(_model_of, found))))
    return found


@lru_cache(maxsize=4096)
def _deciding_places(blank: bytes) -> list[tuple[int, int, str | None]]:
    text = blank.decode()
    places = ((match, special) for pattern, special in _DECIDING.items() for match in pattern.finditer(text))
    return [(*match.span(1), special) for match, special in places if match[1]]


def _has_plain_digits(chain: Chain, blank: bytes, start: int) -> bool:
    """Whether each digit that may change is in a number that is spelt as typed, so that others can take its place."""
    text = chain.field.visible
    kept = [range(start + first, start + last) for first, last, special in _deciding_places(blank) if not special]

    def is_plain(token: Token) -> bool:
        if token.kind in NUMBERS:
            return token.text == text[token.start : token.end]
        digits = _DIGIT.finditer(text, token.start, token.end) if _DIGIT.search(token.text) else ()
        return all(any(digit.start() in place for place in kept) for digit in digits)

    is_simple = not chain.modulus and not _DIGIT.search(chain.lead)
    return is_simple and all(is_plain(token) for side in chain.sides for token in side.tokens)


def _model_of(chain: Chain) -> _Model:
    return _Model(chain.lead, [(side.outline, side.cut) for side in chain.sides], chain.relations)


def _repeated(models: list[_Model], field: Field, shift: int) -> list[Chain]:
    text, found = field.visible, []
    for lead, sides, relations in models:
        found.append(chain := Chain(field, lead, [], []))
        for outline, cut in sides:
            chain.sides.append(Side(outline, cut, text, shift))
        for relation in relations:
            chain.relations.append(Token(relation.kind, relation.text, relation.start + shift, relation.end + shift))
    return found
