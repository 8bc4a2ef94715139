"""The numbers of a field that are amounts, rather than parts of a name, a reference or the layout."""

from dataclasses import dataclass
from enum import Enum, auto
from string import ascii_lowercase

from srmdeck.checks.origins.sources import size_of
from srmdeck.claims.model import Claim
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field
from srmdeck.text.numerals import SEPARATOR, Number, decimal, is_plain, typed_numbers
from srmdeck.text.regions import Kind
from srmdeck.text.shapes import Memo

_NOT_READ = (Kind.CODE, Kind.ADDRESS)
_LAYOUT = lazy_regex(
    r"\\(?:ref|eqref|label|tag|cite\w*|[hv]space|pageref|includegraphics|color|multicolumn|cline)\*?"
    r"(?:\[[^\]\n]{0,80}\])?\{[^{}]*\}|\[[-\d.]+(?:pt|mm|ex|em|cm)\]|\[asy\][\s\S]*?(?:\[/asy\]|\Z)"
)
_NUMBERED = frozenset(
    (
        "step figure fig. table section chapter problem question exercise example page p. pp. equation eq. part case "
        "theorem rule subproblem solution method card item task lesson slide note"
    ).split()
)
_ENDS_NO_WORD = "0123456789=+-×/},"
_SIGN = "-−\\$€£"
_SEPARATED_DIGITS = lazy_regex(rf"\d(?:{SEPARATOR}|\.\d+\.|[eE][-+]?)\d")
"""How these are read depends on their digits."""
_LIST_MARK = lazy_regex(r"\d{1,3}[.)][ \t]")


class Place(Enum):
    LOOSE = auto()
    """In no relation."""
    OPERAND = auto()
    """In a relation, where nothing before it vouches for it."""
    SETTLED = auto()
    """A check has worked it out, or has already said that it cannot."""


LOOSE, OPERAND, SETTLED = Place


@dataclass(slots=True, eq=False)
class Mention:
    field: Field
    start: int
    end: int
    size: float
    """Its value without its sign, which for most is all that is ever asked."""
    _number: Number | None = None
    place: Place = LOOSE
    claim: Claim | None = None
    """The first relation that it stands in."""

    @property
    def number(self) -> Number:
        if self._number is None:
            self._number = decimal(self.field.visible[self.start : self.end], self.start, self.end)
        return self._number


_Spot = tuple[int, int, int, int]
"""Where a number starts, where its digits start and end, and its scale."""
_spots: Memo[list[_Spot]] = Memo()
"""Those of a field's amounts, by its shape."""


def amounts(field: Field) -> list[Mention]:
    text = field.visible
    shape = None if "10^" in text else field.shape
    if (spots := _spots.get(shape)) is not None:
        return _mentions_at(spots, field)
    numbers = _amounts(field)
    if shape and not _SEPARATED_DIGITS.search(text):
        spots = [(at, end - len(text[at:end].lstrip(_SIGN)), end, scale) for _, at, end, _, scale, _, _ in numbers]
        if all(is_plain(text[start:end]) for _, start, end, _ in spots):
            _spots.keep(shape, spots)
    return [Mention(field, number.start, number.end, size_of(number), number) for number in numbers]


def _mentions_at(spots: list[_Spot], field: Field) -> list[Mention]:
    text, mentions = field.visible, []
    for sign, start, end, scale in spots:
        if sign == start and not scale:
            mentions.append(Mention(field, start, end, float(text[start:end])))
        else:
            number = decimal(text[start:end], start, end).scaled(scale)
            mentions.append(
                Mention(field, sign, end, size_of(number), number.negated(sign) if sign < start else number)
            )
    return mentions


def _amounts(field: Field) -> list[Number]:
    text = field.visible
    numbers = [number for number in typed_numbers(text) if _is_an_amount(text, number)]
    if not numbers or (not field.regions and "\\" not in text and "[" not in text):
        return numbers
    skipped = [region[1:3] for region in field.regions if region[0] in _NOT_READ]
    if "\\" in text or "[" in text:
        skipped = sorted(skipped + [match.span() for match in _LAYOUT.finditer(text)])
    if not skipped:
        return numbers
    found, passed = [], 0
    for number in numbers:
        while passed < len(skipped) and skipped[passed][1] <= number.start:
            passed += 1
        if passed == len(skipped) or number.end <= skipped[passed][0]:
            found.append(number)
    return found


def _is_an_amount(text: str, number: Number) -> bool:
    """Not so the digits of `x_1`, `a_{12}`, `H2O`, `3rd`, `Figure 2.1` or a list's `1.`, nor the base of `10^n`."""
    _, start, end, places, scale, _, _ = number
    before = text[start - 1] if start else "\n"
    if (
        before in " ~("
        and not scale
        and text[start - 2] not in _ENDS_NO_WORD
        and text[max(start - 14, 0) : start].rstrip(" ~($").rpartition(" ")[2].strip("*\n(").lower() in _NUMBERED
    ):
        return False
    if places:
        return True
    if before == "_" or (before == "{" and text[start - 2 : start - 1] == "_" and text[end : end + 1] == "}"):
        return end - start > 2
    if before.isalpha() and before not in "xX":
        return text[max(0, start - 12) : start].rstrip(ascii_lowercase)[-1:] == "\\"
    if before in "\n (" and _LIST_MARK.match(text, start):
        return bool(text[max(start - 12, 0) : start].rpartition("\n")[2].strip(" \t("))
    return not text.startswith(("st ", "nd ", "rd ", "th "), end) and not (
        end - start == 2 and text.startswith("10^", start)
    )
