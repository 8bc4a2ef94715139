"""Values that a card finds for its unknowns, and whether they fit an equation."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from srmdeck.checks.formulas.engine.definitions import Definitions, Expander
from srmdeck.checks.formulas.engine.readings import Reading
from srmdeck.checks.formulas.engine.statistics import STATISTICS
from srmdeck.checks.formulas.engine.trees import (
    UnsupportedError,
    is_call,
    label,
    mapped,
    minus,
    name,
    number,
    op,
    substituted,
    symbols,
)
from srmdeck.checks.formulas.engine.trial import Equation, Premises, Result, Sample, Trial
from srmdeck.checks.formulas.examination import expand
from srmdeck.checks.formulas.links import Fate, Link
from srmdeck.checks.formulas.setting import Setting
from srmdeck.diagnostics import shorten
from srmdeck.maths.errors import EvaluationError, NoValueError
from srmdeck.maths.evaluator import Evaluator
from srmdeck.maths.notation.readings import Ambiguity
from srmdeck.maths.printing import plain
from srmdeck.maths.symbolic.trees import roots
from srmdeck.maths.tree import CIRCULAR, Call, Constant, Node, as_number, called, numbers_in, rewrite, walk
from srmdeck.patterns import lazy_regex

_MOST_ROOTS = 4
_SOLVES_EXACTLY = lazy_regex(
    r"(?:solve|find the (?:roots?|solutions?))\b(?!.*(?:near|round|whole|integer)).*", re.I | re.S
)


class Value(NamedTuple):
    link: Link
    symbol: Node
    tree: Node

    @property
    def key(self) -> str:
        return label(_with_atoms(self.symbol)) or ""

    @property
    def unknowns(self) -> set[str]:
        return unknowns_in(Equation(self.tree, self.tree)) - {"i"}


class Fit(NamedTuple):
    result: Result
    sample: Sample | None = None


def _with_atoms(node: Node) -> Node:
    """Each `P(A)` or `f(2)` is one unknown."""
    return name(plain(node)) if is_call(node, "apply", "opaque", *STATISTICS) else mapped(node, _with_atoms)


def unknowns_in(equation: Equation) -> set[str]:
    return {symbol for side in equation for symbol in symbols(_with_atoms(side))} - {"π"}


def functions_for(link: Link, setting: Setting) -> Definitions:
    return {key: each for key, each in setting.definitions_for(link).items() if each.parameters and each.firm}


def equation_of(link: Link, setting: Setting) -> Equation:
    """With the card's functions written out."""
    return expand(
        Expander(functions_for(link, setting), setting.budget), link.typed(setting.card.conventions, setting.functions)
    )


def values_in(link: Link, setting: Setting) -> Iterator[Value]:
    """Of `x = 2`, `x = ±3`, `(x, y) = (1, 2)` or `x = b/a`."""
    if link.is_on_front or link.fate is Fate.WRONG or not link.is_asserted or link.left is not link.chain.sides[0]:
        return
    if not link.left.symbol and link.left.outline.tokens[0].kind != "(":
        return
    try:
        left, right = link.typed(setting.card.conventions, setting.functions)
    except UnsupportedError:
        return
    pairs = zip(called(left, "list"), called(right, "list"), strict=False) if is_call(left, "list") else [(left, right)]
    for symbol, tree in pairs:
        value = Value(link, symbol, tree)
        if value.key and value.key not in value.unknowns:
            signs = ("add", "negate") if any(is_call(node, "±") for node in walk(tree)) else ("add",)
            yield from (value._replace(tree=_signed(tree, sign)) for sign in signs)


def _signed(tree: Node, sign: str) -> Node:
    return rewrite(tree, lambda node: op(sign, *called(node, "±")) if is_call(node, "±") else node)


def fit_of(equation: Equation, values: Sequence[Value], setting: Setting) -> Fit:
    """A value may be rounded, in degrees, for another base of `log`, a bare percentage or the next whole number."""
    plain_sides = Equation(*map(_with_atoms, equation))
    given = {value.key: _with_atoms(value.tree) for value in values}
    fit = _tried(plain_sides, given, setting)
    if fit.result is not Result.FAILS:
        return fit
    in_degrees = Equation(*(rewrite(side, _in_degrees) for side in plain_sides))
    if in_degrees != plain_sides and _tried(in_degrees, given, setting).result is Result.HOLDS:
        return Fit(Result.HOLDS)
    for base in ("log10", "log2") if Ambiguity.LOG not in setting.card.conventions else ():
        rebased = Equation(*(rewrite(side, partial(_to_base, base)) for side in plain_sides))
        if rebased != plain_sides and _tried(rebased, given, setting).result is Result.HOLDS:
            return Fit(Result.HOLDS)
    if len(values) == 1 and (typed := as_number(values[0].tree)):
        key = values[0].key
        is_rate = _tried(plain_sides, {key: typed.scaled(-2)}, setting).result is Result.HOLDS
        may_be_whole = not setting.card.front or not _SOLVES_EXACTLY.fullmatch(setting.card.front.visible)
        ends = [_tried(plain_sides, {key: number(typed.value + by)}, setting).sample for by in (-1, 1)]
        if is_rate or (
            may_be_whole and not typed.places and all(ends) and len({end.gaps[0].real > 0 for end in ends if end}) == 2
        ):
            return Fit(Result.ROUGHLY)
    return fit


def _to_base(function: str, node: Node) -> Node:
    return op(function, *argument) if len(argument := called(node, "log")) == 1 else node


def _in_degrees(node: Node) -> Node:
    is_circular = type(node) is Call and node.function in CIRCULAR and not is_call(node.arguments[0], "radians")
    return mapped(node, lambda angle: op("radians", angle)) if is_circular else node


def _tried(equation: Equation, given: dict[str, Node], setting: Setting) -> Fit:
    sides = Equation(*(substituted(side, given) for side in equation))
    decimals = [each for each in numbers_in(*given.values()) if each.places or each.scale or each.value >= 100]
    rough = [each for each in decimals if each.places and len(each.digits) > 2]
    rough += [each for each in numbers_in(*equation) if each.places and len(each.digits) > 2 + (each.value > 1)]
    is_imaginary = "i" not in given and any("i" in symbols(tree) for tree in given.values())
    reading = Reading(imaginary=is_imaginary and "i" not in unknowns_in(equation))
    trial = Trial(sides, reading, Premises(rounded=decimals, rough=rough), setting.budget)
    result = trial.run()
    return Fit(result, trial.failures[0] if trial.failures else None)


def solved_for(equation: Equation, value: Value, setting: Setting) -> str:
    """A hint with the solutions that sympy finds. Empty if it finds none."""
    with suppress(NoValueError, EvaluationError):
        found = roots(minus(*map(_with_atoms, equation)), value.key, setting.budget) or []
        if 0 < len(found) <= _MOST_ROOTS:
            return f"it holds at {plain(value.symbol)} = {' or '.join(_written(each, setting) for each in found)}"
    return ""


def _written(root: Node, setting: Setting) -> str:
    is_exact = any(symbols(root)) or type(root) is Constant
    return shorten(plain(root)) if is_exact else plain(Constant(Evaluator(setting.budget).value(root), 0, 0))
