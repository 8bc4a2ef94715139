"""Numbers that a card gives in words, wholly or in part."""

from collections.abc import Iterator
from fractions import Fraction

from srmdeck.checks.origins.sources import size_of
from srmdeck.maths.notation.units import SCALES
from srmdeck.patterns import lazy_regex
from srmdeck.text.numerals import Number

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
