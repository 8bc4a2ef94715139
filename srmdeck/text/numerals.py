"""The one grammar of numerals: every way to write one number, in prose or in TeX."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from srmdeck import limits
from srmdeck.patterns import lazy_regex

_SPACE = r"\\[,; ]|~|[\u00a0\u2009\u202f']"
SEPARATOR = rf",\\!|\{{,\}}|,|(?:{_SPACE})(?=\d{{3}}(?!\d))"
_BAR = r"\\(?:overline|bar)\s*(?:\{\s*\d+\s*\}|\d)|(?:\\dot\s*(?:\{\d\}|\d)\d*){1,2}|(?:\d[\u0305\u0307])+"
RUN = rf"\d*\.\d*?(?:{_BAR})|(?:\d+|(?<![\w.)])\.\d+)(?:(?:\.|{SEPARATOR})\d+)*"
"""A pattern for digits and whatever may stand between the digits of one number."""
UNSIGNED = r"(?:\d+(?:\.\d*)?|\.\d+)"
"""A pattern for a number as a program writes it, before any exponent."""

_PLAIN = lazy_regex(r"\d+(?:\.\d+)?|\.\d+")
_REPEATING = lazy_regex(rf"(\d*\.\d*?)({_BAR})")
_GROUPED = lazy_regex(
    rf"(?:[1-9]\d{{0,2}}(?:(?:{SEPARATOR}| )\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}|\d+(?=\.))"
    rf"(?:\.\d+(?:(?:{_SPACE})\d+)*)?"
)
_CONTINENTAL = lazy_regex(
    rf"(?:\d+|[1-9]\d{{0,2}}(?:(?:\.|{_SPACE}| )\d{{3}})+)(?:,|\{{,\}})\d+|[1-9]\d{{0,2}}(?:\.\d{{3}}){{2,}}"
)
_SCIENTIFIC = lazy_regex(r"(\d+(?:\.\d+)?|\.\d+)[eE]([-+−]?\d{1,3})")
_ALONE = lazy_regex(
    rf"(?P<sign>[-+−]?)(?P<digits>[1-9]\d{{0,2}}(?:,\d{{3}})+(?:\.\d+)?|{UNSIGNED})"
    r"(?:[eE](?P<exponent>[-+]?\d{1,3})|(?P<percent> ?%)|/(?P<denominator>0*[1-9]\d*))?"
)
next_digit = re.compile(r"\d").search
_PERCENT = r"[\s*$}]{0,6}(?:\\[,; ]|)\\?%| percent"
_TIMES = r"\}?\s?(?:\\times|\\cdot|×)\s?10\^"
_ANYWHERE = lazy_regex(
    rf"(?P<digits>(?:{RUN})(?:[eE][-+]?\d{{1,3}}\b|))(?:(?P<percent>{_PERCENT})|{_TIMES}\{{?(?P<exponent>-?\d{{1,3}})|)"
)
_MAY_GO_ON = rf"[\d{{~'eE\u00a0\u2009\u202f\u0305\u0307]|[.,]\d|\.\\|,\\!|\\[,; bdo]|{_PERCENT}|{_TIMES}"
_NEXT = lazy_regex(rf"\d(?:(?<!\.\d)(\d{{0,40}}(?:\.\d{{1,40}}|))(?!{_MAY_GO_ON})|)")
"""Finds a digit, many times as fast as the whole grammar would. Its group takes the rest of a plain number."""
_TWO_ARGUMENTS = ("frac", "frac ", "binom")
_MINUS_BEFORE = lazy_regex(r"(?<![\w)\]}])[-−](?:\\?[$€£])?\Z")


@lru_cache(maxsize=256)
def power_of_ten(exponent: int) -> Fraction:
    return Fraction(10**exponent) if exponent >= 0 else Fraction(1, 10**-exponent)


class Number(NamedTuple):
    """A number with its place and the digits that it was typed to."""

    value: Fraction
    start: int
    end: int
    places: int = 0
    """The decimal places typed: 2 in `4.50`, `4.50%` and `4.50e3`."""
    scale: int = 0
    """The power of ten that follows the digits: -2 in `4.50%`, 3 in `4.50e3`. `value` includes it."""
    ending: str = ""
    """`repeats` after a bar over the digits, and `continues` before an ellipsis."""
    word: str = ""
    """How the scale was typed, if as a word: `million`."""

    @property
    def unit(self) -> Fraction:
        """What one in the last digit is worth."""
        return power_of_ten(self.scale - self.places)

    @property
    def digits(self) -> str:
        """The significant digits."""
        value, unit = self.value, self.unit
        return str(abs(value.numerator) * unit.denominator // (value.denominator * unit.numerator))

    def negated(self, start: int) -> "Number":
        """With the minus sign that stands at `start`."""
        return tuple.__new__(Number, (-self.value, start, *self[2:]))

    def scaled(self, scale: int, word: str = "") -> "Number":
        if not scale:
            return self
        value, start, end, places, own, ending, _ = self
        return Number(value * power_of_ten(scale), start, end, places, own + scale, ending, "" if own else word)


def decimal(digits: str, start: int, end: int) -> Number:
    """The number written as plain `digits`, with a point or without."""
    value, places = _plain(digits)
    return tuple.__new__(Number, (value, start, end, places, 0, "", ""))  # half the time of `Number(…)`


@lru_cache(maxsize=2048)
def _plain(digits: str) -> tuple[Fraction, int]:
    whole, _, fraction = digits.partition(".")
    return (Fraction(int(whole + fraction), 10 ** len(fraction)) if fraction else Fraction(int(whole))), len(fraction)


def is_plain(text: str) -> bool:
    return text.isdecimal() or bool(_PLAIN.fullmatch(text))


def has_thousands(text: str) -> bool:
    return bool(_GROUPED.fullmatch(text))


def may_be_decimal_comma(text: str) -> bool:
    return bool(_CONTINENTAL.fullmatch(text))


def is_one_number(text: str) -> bool:
    """Whether a run of digits and separators can be one number, rather than a list such as `1,2,3`."""
    return len(text) <= limits.NUMBER_DIGITS and bool(
        _PLAIN.fullmatch(text)
        or _GROUPED.fullmatch(text)
        or _CONTINENTAL.fullmatch(text)
        or _REPEATING.fullmatch(text)
        or _SCIENTIFIC.fullmatch(text)
    )


def with_decimal_point(text: str) -> str:
    return re.sub(r"[^\d,]", "", text).replace(",", ".")


def read_number(text: str, start: int, end: int) -> Number:
    """A run that `is_one_number`. A comma before three digits marks thousands."""
    if text.replace(".", "", 1).isdecimal():
        return decimal(text, start, end)
    if scientific := _SCIENTIFIC.fullmatch(text):
        return decimal(scientific[1], start, end).scaled(int(scientific[2].replace("−", "-")))
    if repeating := _REPEATING.fullmatch(text):
        head, cycle = decimal(f"0{repeating[1]}", 0, 0), re.sub(r"\D", "", repeating[2])
        value = head.value + Fraction(int(cycle), 10 ** len(cycle) - 1) * head.unit
        return Number(value, start, end, head.places + len(cycle), 0, "repeats")
    digits = re.sub(r"[^\d.]", "", text) if has_thousands(text) else with_decimal_point(text.replace("\\,", ""))
    return decimal(digits, start, end)


def lone_number(text: str) -> Number | None:
    """A number as authors type one alone: `-0.30`, `1,200`, `5%`, `2.5e-4` or `1/3`."""
    match = _ALONE.fullmatch(text) if len(text) <= limits.NUMBER_DIGITS // 2 else None
    if not match:
        return None
    number = decimal(match["digits"].replace(",", ""), 0, len(text))
    number = number.scaled(-2 if match["percent"] else int(match["exponent"] or 0))
    if match["denominator"]:
        number = number._replace(value=number.value / int(match["denominator"]), ending="repeats")
    return number._replace(value=-number.value) if match["sign"] in ("-", "−") else number


def typed_numbers(text: str, start: int = 0, end: int | None = None) -> list[Number]:
    """Every number in a text, with its sign and scale, whatever it is part of. Its place leaves out the scale."""
    found: list[Number] = []
    position, end = start, len(text) if end is None else end
    while match := _NEXT.search(text, position, end):
        first, position = match.span()
        before = text[first - 1]
        if match.lastindex and not (position - first == 2 and text.endswith(_TWO_ARGUMENTS, 0, first)):
            numbers = [decimal(match[0], first, position)]
        else:
            after_point = before == "." and first > start and _ANYWHERE.match(text, first - 1, end)
            match = after_point or _ANYWHERE.match(text, first, end)
            assert match
            first, position = match.span()
            numbers, before = _numbers_in(match, text), text[first - 1]
        if before in "-−$€£" and numbers and (minus := _MINUS_BEFORE.search(text, max(start, first - 3), first)):
            numbers[0] = numbers[0].negated(minus.start())
        found += numbers
    return found


def _numbers_in(match: re.Match[str], text: str) -> list[Number]:
    (digits, percent, exponent), first = match.groups(), match.start()
    if len(digits) == 2 and text.endswith(_TWO_ARGUMENTS, 0, first) and digits.isdecimal():
        numbers = [decimal(each, at, at + 1) for at, each in enumerate(digits, first)]  # `\frac25`
    elif len(digits) < 100 and digits.replace(".", "", 1).isdecimal():
        numbers = [decimal(digits, first, first + len(digits))]
    else:
        numbers = _numbers_of_run(digits, first)
    if numbers and (percent or exponent):
        numbers[-1] = numbers[-1].scaled(-2 if percent else int(exponent))
    return numbers


def _numbers_of_run(text: str, start: int) -> list[Number]:
    """Only thousands, or braces as in `0{,}5`, keep a comma inside a number."""
    if is_one_number(text) and (has_thousands(text) or "," not in text.replace("{,}", "")):
        return [read_number(text, start, start + len(text))]
    return [
        decimal(piece[0], start + piece.start(), start + piece.end())
        for piece in re.finditer("[^,]+", text)
        if len(piece[0]) <= limits.NUMBER_DIGITS and is_plain(piece[0])
    ]
