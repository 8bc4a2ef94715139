"""Finds a formula that the card copies from elsewhere on it, with one number mistyped."""

from collections import Counter
from itertools import takewhile

from srmdeck.checks.arithmetic.wording import as_typed
from srmdeck.checks.origins.mentions import Mention
from srmdeck.checks.origins.restating import looks_alike
from srmdeck.checks.record import Ruling, wrong
from srmdeck.diagnostics import Rule, shorten
from srmdeck.maths.notation.tex import tex_tokens
from srmdeck.text.regions import Kind, Region, region_at

_MOST_CANDIDATES, _REACH = 30, 80
_AROUND, _ON_ONE_SIDE = 4, 7
"""How many tokens beside the number must be the same in both formulas."""
_LAYOUT = frozenset({"{", "}", "gap", "break", ","})


class Copies:
    def __init__(self, mentions: list[Mention]) -> None:
        self._mentions = mentions[:1000]
        self._counts = Counter(mention.size for mention in mentions)

    def miscopied(self, mention: Mention) -> Ruling | None:
        """The number appears nowhere else, and the one in its place is the question's, or is used again."""
        number, formula = mention.number, _formula(mention)
        if not formula or len(number.digits) < 2 or self._counts[mention.size] > 1:
            return None
        originals = [
            each
            for each in self._mentions
            if each.number[3:5] == number[3:5]
            and (each.field.path == ("front",) or self._counts[each.size] > 1)
            and looks_alike(number.digits, each.number.digits)
        ]
        before, after = _beside(mention, formula) if originals else ([], [])
        for original in originals[:_MOST_CANDIDATES]:
            # Within one formula, like terms differ on purpose.
            if (other := _formula(original)) and (other != formula or original.field is not mention.field):
                left, right = map(_in_common, (before, after), _beside(original, other))
                if left + right >= (_AROUND if left and right else _ON_ONE_SIDE):
                    where = "the question" if original.field.path == ("front",) else "elsewhere on the card"
                    right_one = as_typed(original.number._replace(value=abs(original.number.value)))
                    typed = as_typed(number._replace(value=abs(number.value)))
                    message = f"{typed} comes from nowhere, and the same formula has {right_one} in its place"
                    hint = f"compare {where}: {shorten(_excerpt(original, other))}"
                    return wrong(Rule.WRONG_NUMBER, (number.start, number.end), message, hint)
        return None


def _formula(mention: Mention) -> Region | None:
    return region_at(mention.field.regions, mention.end - 1, Kind.MATHS)


def _beside(mention: Mention, formula: Region) -> tuple[list[str], list[str]]:
    """The tokens before the number and after it, each from the number outwards."""
    text, start, end = mention.field.visible, mention.start, mention.end
    start += text[start] in "-−"
    spans = ((max(formula.inner_start, start - _REACH), start), (end, min(formula.inner_end, end + _REACH)))
    before, after = ([each.text for each in tex_tokens(text, *span) if each.kind not in _LAYOUT] for span in spans)
    return before[::-1], after


def _in_common(one: list[str], other: list[str]) -> int:
    return len([*takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))])


def _excerpt(mention: Mention, formula: Region) -> str:
    start, end = max(formula.inner_start, mention.start - 20), min(formula.inner_end, mention.end + 20)
    return " ".join(mention.field.visible[start:end].split())
