"""The numbers of a field that are amounts, rather than parts of a name, a reference or the layout."""

from collections.abc import Iterator
from fractions import Fraction

from srmdeck.checks.origins.sources import size_of
from srmdeck.maths.notation.units import SCALES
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
_SEPARATED_DIGITS = lazy_regex(rf"\d(?:{SEPARATOR}|\.\d+\.)\d")
"""Whether these make one number or several depends on the digits."""
_LIST_MARK = lazy_regex(r"\d{1,3}[.)][ \t]")
_SCALE = lazy_regex(rf"(?:[\s$]|\\text\{{)*({'|'.join(SCALES)})\b|([kKMm])\b")
_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = ("twenty thirty forty fifty sixty seventy eighty ninety").split()
_SPELT = (
    {word: (value,) for value, word in enumerate(_WORDS)}
    | {word: (20 + 10 * index,) for index, word in enumerate(_TENS)}
    | {"dozen": (12, 6), "dozens": (12,), "decade": (10,), "decades": (10,), "score": (20,), "fortnight": (14,)}
    | {"tenth": (10, 0.1), "tenths": (10, 0.1), "fifth": (5, 0.2), "fifths": (5, 0.2), "eighth": (8, 0.125)}
    | {"twelfth": (12,), "sixth": (6,), "seventh": (7,), "ninth": (9,), "hundred": (100,), "thousand": (1000,)}
)
_COMPOUND = lazy_regex(
    rf"\b(?:({'|'.join(_TENS)})[- ]({'|'.join(_WORDS[1:10])})|([a-z]+) (hundred|thousand|million|and a half))\b"
)
_RATIO = lazy_regex(r"(\d{1,9})/(\d{1,9})|\\[dt]?frac\{?(\d{1,9})\}?\{?(\d{1,9})")


_Place = tuple[int, int, int, int]
"""Where a number starts, where its digits start and end, and its scale."""
_places: Memo[list[_Place] | None] = Memo()
"""Where the amounts stand, by the shape of their field. None for a shape that has come only once."""


def amounts(field: Field) -> list[Number]:
    text = field.visible
    if not (shape := field.shape) or "10^" in text:
        return _amounts(field)
    if (places := _places.get(shape)) is not None:
        return _numbers_at(places, text)
    numbers = _amounts(field)
    if shape not in _places:
        _places.keep(shape, None)
    elif not _SEPARATED_DIGITS.search(text):
        places = [
            (each.start, each.end - len(text[each.start : each.end].lstrip(_SIGN)), each.end, each.scale)
            for each in numbers
        ]
        if all(is_plain(text[start:end]) for _, start, end, _ in places):
            _places.keep(shape, places)
    return numbers


def _numbers_at(places: list[_Place], text: str) -> list[Number]:
    numbers = []
    for sign, start, end, scale in places:
        number = decimal(text[start:end], start, end)
        number = number.scaled(scale) if scale else number
        numbers.append(number.negated(sign) if sign < start else number)
    return numbers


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
        return text[max(0, start - 12) : start].rstrip("abcdefghijklmnopqrstuvwxyz")[-1:] == "\\"
    if before in "\n (" and _LIST_MARK.match(text, start):
        return bool(text[max(start - 12, 0) : start].rpartition("\n")[2].strip(" \t("))
    return not text.startswith(("st ", "nd ", "rd ", "th "), end) and not (
        end - start == 2 and text.startswith("10^", start)
    )


def with_scale_word(text: str, number: Number) -> float | None:
    """The 2,400,000 of `2.4 million`."""
    word = _SCALE.match(text, number.end)
    return size_of(number.scaled(SCALES[word[1]] if word[1] else 3 if word[2] in "kK" else 6)) if word else None


def in_words(text: str, words: frozenset[str]) -> Iterator[float]:
    """The numbers that a text spells out, or gives as fractions."""
    for word in words & _SPELT.keys():
        yield from _SPELT[word]
    for tens, units, count, scale in _COMPOUND.findall(text.lower()):
        if tens:
            yield _SPELT[tens][0] + _SPELT[units][0]
        elif count in _SPELT:
            yield _SPELT[count][0] * 10 ** SCALES[scale] if scale in SCALES else _SPELT[count][0] + 0.5
    for ratio in _RATIO.findall(text):
        top, bottom = (int(digits) for digits in ratio if digits)
        if bottom:
            yield float(Fraction(top, bottom))
