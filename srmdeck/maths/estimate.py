"""Bounds on a value, in machine floats, for accepting a claim that clearly holds without computing it precisely.

Every step is widened by about 450 units in the last place, far more than any C library's `exp` or `log` is off by. So
the true value lies within the bounds on every machine. A caller that acts only when all of the range gives one verdict,
and otherwise asks the evaluator, gets the evaluator's verdict everywhere.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from operator import itemgetter
from typing import TypeAlias

from srmdeck.maths.tree import Call, Constant, Name, Node, Number
from srmdeck.maths.values import Value, is_number

Bounds: TypeAlias = tuple[float, float]

_WIDENING = 1e-13
_BELOW, _ABOVE = 1 - _WIDENING, 1 + _WIDENING
_SMALLEST, _LARGEST = 1e-150, 1e150
_EXACT_WHOLES = 2.0**53
_ROOT_OF_TWO = math.sqrt(2)
_LOW, _HIGH = itemgetter(0), itemgetter(1)
_MONOTONIC: dict[str, Callable[[float], float]] = {
    "exp": math.exp,
    "ln": math.log,
    "log": math.log,
    "log2": math.log2,
    "log10": math.log10,
    "sqrt": math.sqrt,
    "atan": math.atan,
}


def estimate(tree: Node, lookup: Callable[[Name], Value | None] = lambda _: None) -> Bounds | None:
    """The least and the most that the value can be. None for all but ordinary arithmetic on ordinary sizes."""
    try:
        return _bounds(tree, lookup)
    except (ArithmeticError, ValueError):
        return None


def _bounds(node: Node, lookup: Callable[[Name], Value | None]) -> Bounds:
    value: Value | None
    if type(node) is Number or type(node) is Constant:
        value = node.value
    elif type(node) is Call:
        arguments = []
        for argument in node.arguments:
            arguments.append(_bounds(argument, lookup))
        return _operation(node.function, arguments)
    elif type(node) is not Name:
        raise ValueError
    elif (value := lookup(node)) is None and node.otherwise:
        return _bounds(node.otherwise, lookup)
    if type(value) is Fraction:
        top, bottom = value.as_integer_ratio()
        rough = top / bottom
        if bottom == 1 and abs(rough) < _EXACT_WHOLES:
            return rough, rough
        return (rough * _BELOW, rough * _ABOVE) if _SMALLEST < rough < _LARGEST else _widened(rough, rough)
    if is_number(value):
        return _widened(float(value), float(value))
    raise ValueError


def _widened(low: float, high: float) -> Bounds:
    """Refuses sizes near which floats overflow or lose digits, and so also a zero, which may be an underflow."""
    below, above = abs(low), abs(high)
    if not (_SMALLEST < below < _LARGEST and _SMALLEST < above < _LARGEST):
        raise ValueError
    return low - below * _WIDENING, high + above * _WIDENING


def _operation(function: str, arguments: list[Bounds]) -> Bounds:
    if not arguments:
        raise ValueError
    low, high = arguments[0]
    if function == "add":
        if len(arguments) == 2:
            return _widened(low + arguments[1][0], high + arguments[1][1])
        return _widened(math.fsum(map(_LOW, arguments)), math.fsum(map(_HIGH, arguments)))
    if function == "negate":
        return -high, -low
    if function == "multiply":
        for least, most in arguments[1:]:
            corners = low * least, low * most, high * least, high * most
            low, high = _widened(min(corners), max(corners))
        return low, high
    if len(arguments) == 1 and function == "pnorm":
        low, high = _widened(low / _ROOT_OF_TWO, high / _ROOT_OF_TWO)
        return _widened(math.erfc(-low) / 2, math.erfc(-high) / 2)
    if len(arguments) == 1 and function in _MONOTONIC:
        return _widened(_MONOTONIC[function](low), _MONOTONIC[function](high))
    least, most = arguments[-1]
    if function == "divide" and least * most > 0:
        corners = low / least, low / most, high / least, high / most
    elif function == "power" and (low > 0 or (high < 0 and least == most)):
        corners = math.pow(low, least), math.pow(low, most), math.pow(high, least), math.pow(high, most)
    else:
        raise ValueError
    return _widened(min(corners), max(corners))
