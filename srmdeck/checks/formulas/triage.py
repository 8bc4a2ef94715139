"""Most equalities are definitions or equations, and their tokens alone show it. Those are never parsed or computed."""

from collections import Counter
from functools import lru_cache

from srmdeck.checks.formulas.links import Link, letters_of
from srmdeck.checks.formulas.resolving import OPERATORS
from srmdeck.checks.formulas.setting import Setting
from srmdeck.claims.outlines import Outline
from srmdeck.claims.sides import Side
from srmdeck.maths.notation.tokens import NUMBERS

_IN_A_SYMBOL = {"name", "word", "accent", "number", "numeral", "_", "^", "{", "}", "(", ")", ",", "*", "+", "-"}
_NO_UNKNOWNS = frozenset("iIπdEPVT𝐈")
_DROP_A_SYMBOL = frozenset({"∂", "d", "'", "lim", "Var", "var", "Cov", "cov", "Corr", "SD", "matrix", "|", "]"})
"""A derivative or a variance makes a constant vanish."""
_LOOKED_BACK = 40
_IMPLY = {
    "int": "CcK",
    "sum": "n",
    "prod": "n",
    "bar ": "n",
    "…": "n",
    "P": "cC",
    "π": "nk",
    "E": "μσn",
    "Var": "μσn",
    "angl": "vδ",
}


def head_of(link: Link) -> Side | None:
    """The side that is one symbol, and so may be what the link defines."""
    left, right = link.left, link.right
    if _may_be_defined(left.outline, right.outline) and left.number is None and left.symbol:
        return left
    return right if _may_be_defined(right.outline, left.outline) and right.number is None and right.symbol else None


@lru_cache(maxsize=4096)
def _may_be_defined(side: Outline, other: Outline) -> bool:
    first = side.tokens[0].text
    is_simple = side.may_be_a_symbol and side.kinds <= _IN_A_SYMBOL and "angl" not in side.texts
    is_operator = first in OPERATORS and "(" in side.kinds
    is_on_both_sides = side.length == 1 and first in other.texts
    return is_simple and not is_operator and not is_on_both_sides


def needs_a_trial(link: Link, setting: Setting, head: Side | None) -> bool:
    if head and not _may_have_a_meaning(link, head, setting):
        return False
    strays = [letter for letter in _used_once(link.left.outline, link.right.outline) if not setting.defines(letter)]
    if not strays or _has_a_zero(link.left) or _has_a_zero(link.right):
        return True
    return any(map(setting.defines, link.letters)) and setting.letters_behind(link).issuperset(strays)


def _may_have_a_meaning(link: Link, head: Side, setting: Setting) -> bool:
    """If the symbol has none yet, and the other side does not lead back to it, the link defines it."""
    other, letter = link.right if head is link.left else link.left, head.outline.first_letter
    if setting.has_defined(head):
        if setting.is_repeated(link, letter):
            return False
        return not (other.closed and head.symbol == letter and setting.has_only_values_for(letter))
    letters = letters_of(other.outline)
    if letter in letters or (letter in "eπ" and not letters - set("nkxdπ")):
        return True
    # An estimate is another symbol than what it estimates, though they share a letter.
    first = head.outline.tokens[0]
    if first.kind == "accent" and not _has_accent_elsewhere(link, first.text, setting):
        return False
    return any(map(setting.defines, letters)) and letter in setting.letters_behind(link, letters)


def _has_accent_elsewhere(link: Link, accent: str, setting: Setting) -> bool:
    earlier = setting.links[max(0, link.order - _LOOKED_BACK) : link.order + 4]
    others = (side for each in earlier if each is not link for side in (each.left, each.right))
    return bool(setting.card.define) or any(accent in side.outline.texts for side in others)


def _has_a_zero(side: Side) -> bool:
    """One that is no index or bound, and so may wipe out a letter."""
    places = _loose_digits(side.outline)
    return bool(places) and "0" in map(side.digits.__getitem__, places)


@lru_cache(maxsize=4096)
def _loose_digits(side: Outline) -> list[int]:
    """Which of its numbers are one digit long, and no index or bound."""
    before = ("=", *(token.text for token in side.tokens))
    numbers = [(token.text, text) for token, text in zip(side.tokens, before, strict=False) if token.kind in NUMBERS]
    return [index for index, (digits, text) in enumerate(numbers) if len(digits) == 1 and text not in "_={"]


@lru_cache(maxsize=4096)
def _used_once(left: Outline, right: Outline) -> list[str]:
    """The letters that nothing in a link could cancel."""
    strays, letters, uses = [], letters_of(left, right), Counter(left.names + right.names)
    for run in [each for each in uses if len(each) > 1]:
        uses.update(letter for letter in letters if len(letter) == 1 and letter in run)
    sides = [[token.text for token in side.tokens] for side in (left, right)]
    implied = "".join([_IMPLY.get(text, "") for texts in sides for text in texts])
    for texts in sides:
        has_a_variance = "V" in texts and not {"X", "Y"}.isdisjoint(texts)
        if _DROP_A_SYMBOL.isdisjoint(texts) and not has_a_variance:
            for index, text in enumerate(texts):
                is_stray = uses[text] == 1 and len(text) == 1 and text in letters and text not in _NO_UNKNOWNS
                if (
                    is_stray
                    and text not in implied
                    and texts[max(index - 2, 0) : index] != ["_", "{"]
                    and texts[index - 1] != "_"
                ):
                    strays.append(text)
    return strays
