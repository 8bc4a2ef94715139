"""The values that a card has given or worked out so far, and the ways in which a later number may repeat one."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement

from srmdeck.text.numerals import Number

_MOST_CANDIDATES = 200
_RECENT = 8
_NOISE = 1e-9


@dataclass(slots=True)
class Source:
    size: float
    """Its value without its sign."""
    number: Number | None
    is_given: bool = False
    """Whether it is in the question."""
    is_result: bool = False


def size_of(number: Number) -> float:
    top, bottom = number.value.as_integer_ratio()
    try:
        return abs(top) / bottom
    except OverflowError:
        return math.inf


def unit_of(number: Number) -> float:
    return 10.0 ** max(min(number.scale - number.places, 300), -300)


class Sources:
    def __init__(self) -> None:
        self.by_size: dict[float, Source] = {}
        self.in_order: list[Source] = []

    def add(self, source: Source) -> None:
        self.by_size[source.size] = source
        self.in_order.append(source)

    def rounded_to(self, number: Number, size: float, roughly: bool, any_scale: bool = True) -> Source | None:
        """A source that the number restates to fewer digits, as a percentage, or in a unit of another size."""
        unit, digits = unit_of(number), number.digits
        significant = len(digits.rstrip("0"))
        if roughly and not number.places:
            unit *= 10 ** min(len(digits) - significant, 20)
        for source in self._recent():
            is_percentage = number.scale == -2 or (source.number is not None and source.number.scale == -2)
            scales = [1.0, 100.0, 0.01] if is_percentage and (number.scale != -2 or source.size > 1) else [1.0]
            may_shift = any_scale and (significant > 2 or number.scale) and not is_percentage
            if may_shift and size and source.size and math.isfinite(size / source.size):
                scales.append(10.0 ** round(math.log10(size / source.size or 1)))
            for scale in scales:
                gap = abs(source.size * scale - size)
                may_round = scale == 1 or is_percentage or significant > 2
                if gap <= size * _NOISE or (
                    may_round and gap <= unit / 2 * (1 + _NOISE) and (roughly or gap < size / 20)
                ):
                    return source
        return None

    def complement_of(self, number: Number, size: float) -> Source | None:
        """30% leaves 70%, a rate of 5% grows by 1.05, and a factor of 0.96 is a drop of 4%."""
        unit = unit_of(number)
        for source in self._recent():
            is_percentage = source.number is not None and source.number.scale == -2
            if not 0 < source.size < (10 if is_percentage or number.scale == -2 else 2 if source.is_result else 1) or (
                source.number and not source.number.places and not source.number.scale
            ):
                continue
            for other in (abs(1 - source.size), 1 + source.size):
                slack = (
                    unit / 2 if source.is_result and len(number.digits) > 1 + (source is not self.in_order[-1]) else 0
                )
                is_in_points = is_percentage and abs(100 * other - size) < _NOISE
                if abs(other - size) <= slack + _NOISE or is_in_points:
                    return source
        return None

    def is_one_step_away(self, number: Number, size: float, spelt: Iterable[float]) -> bool:
        """Whether it is the sum, difference, product or quotient of two nearby numbers, which may be `spelt` out."""
        question = [source for source in self.in_order[:_MOST_CANDIDATES] if source.is_given]
        sizes = sorted({*spelt, *(each.size for each in (*self.in_order[-_RECENT:], *question[-_RECENT:]))} - {0})
        slack = size * _NOISE + (unit_of(number) / 2 if len(number.digits) > 2 and number.places else 0)
        return any(
            abs(value - size) <= slack
            for small, large in combinations_with_replacement(sizes, 2)
            for value in (large * small, large + small, large - small, large / small, small / large)
        )

    def nearest(self, size: float) -> Source | None:
        typed = (source for source in self._recent() if source.number and source.size and source.size != size)
        return min(typed, key=lambda source: abs(source.size - size) / (source.size + size), default=None)

    def _recent(self) -> Iterator[Source]:
        return reversed(self.in_order[-_MOST_CANDIDATES:])
