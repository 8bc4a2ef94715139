"""Carries units through a calculation. Units that cancel as they are spelt need no conversion, and so no pint."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from srmdeck.claims.model import Claim
from srmdeck.claims.sides import Side
from srmdeck.maths import measures
from srmdeck.maths.measures import Powers
from srmdeck.maths.notation.parser import parse
from srmdeck.maths.notation.readings import Ambiguity, Choices
from srmdeck.maths.notation.units import Measure, measure_of
from srmdeck.maths.tree import Call, Constant, Node, Number, as_number, call, called, implied, rewrite

_KEEPS_UNIT = frozenset({"add", "negate", "abs", "min", "max", "±", "list", "floor", "ceil"})
_ROOTS = {"sqrt": Fraction(1, 2), "cbrt": Fraction(1, 3)}
_PURE_FACTORS = (Fraction(1, 2), Fraction(1, 3), Fraction(4, 3))
_LARGEST_POWER = 8


@dataclass(slots=True)
class Working:
    """One side, in the unit that its own working gives."""

    typed: Node
    tree: Node
    powers: Powers = field(default_factory=dict)
    measures: list[Measure] = field(default_factory=list)
    bare_factors: list[Node] = field(default_factory=list)
    """Each may be a conversion factor, or a quantity whose unit was left out."""
    converts: bool = False
    adds_unlike_units: bool = False


class Conversion(NamedTuple):
    left: Working
    right: Working


def read(claim: Claim, choices: Choices) -> Conversion | None:
    """None where the units make no difference, so that the claim is plain arithmetic."""
    left, right = claim.sources[0], claim.right
    one, other = left.outline, right.outline
    if len(one.marks_of_units) + len(other.marks_of_units) < 2 or left.givens or right.givens:
        return None
    if not one.measures_with(other) and len(one.measures | other.measures) < 2:
        return None
    first, second = _working(left, choices), _working(right, choices)
    if not first or not second:
        return None
    is_mixed = any(each.converts or each.adds_unlike_units for each in (first, second))
    return Conversion(first, second) if is_mixed or first.powers != second.powers else None


def in_one_unit(claim: Claim, choices: Choices) -> tuple[Node, Node] | None:
    """The sides of a comparison, if their units differ and convert."""
    conversion = read(claim, choices)
    worth = conversion and measures.factor(conversion.left.powers, conversion.right.powers)
    return (scaled(conversion.left.tree, worth), conversion.right.tree) if conversion and worth else None


def without_units(tree: Node) -> Node:
    return rewrite(tree, lambda node: (called(node, "quantity") or (node,))[0])


def _working(side: Side, choices: Choices) -> Working | None:
    typed = parse(side.tokens, choices | {Ambiguity.UNITS: 1}).tree
    if typed is None:
        return None
    working = Working(typed, typed)
    working.tree, working.powers = _carry(typed, working)
    return working


def _carry(node: Node, working: Working) -> tuple[Node, Powers]:
    if type(node) is not Call:
        return node, {}
    function, arguments = node.function, node.arguments
    if function == "quantity":
        return _measured(arguments[0], arguments[1], working)
    below = called(arguments[1], "quantity") if function == "divide" and type(arguments[0]) is Number else ()
    if below and type(below[0]) is Number and below[0].start == arguments[0].end + 1:  # `1/2 hour`
        return _measured(call("divide", arguments[0], below[0]), below[1], working)
    if function in _KEEPS_UNIT:
        return _sum(node, [_carry(argument, working) for argument in arguments], working)
    if function in ("multiply", "divide"):
        return _product(node, [_carry(argument, working) for argument in arguments], working)
    exponent = as_number(arguments[1]) if function == "power" else None
    if power := _ROOTS.get(function) or (exponent and abs(exponent.value) <= _LARGEST_POWER and exponent.value):
        base, powers = _carry(arguments[0], working)
        return node._replace(arguments=(base, *arguments[1:])), {name: each * power for name, each in powers.items()}
    return without_units(node), {}


def _measured(amount: Node, phrase: Node, working: Working) -> tuple[Node, Powers]:
    assert type(phrase) is Constant
    measure = measure_of(str(phrase.value))
    assert measure
    working.measures.append(measure)
    powers: dict[str, Fraction] = {}
    for unit in measure.units:
        powers[unit.name] = powers.get(unit.name, Fraction(0)) + unit.power
    return without_units(amount), {name: power for name, power in powers.items() if power}


def _sum(node: Call, terms: list[tuple[Node, Powers]], working: Working) -> tuple[Node, Powers]:
    """In the unit of its first term that has one. A bare term is taken to be in that unit too."""
    target = next((powers for _, powers in terms if powers), {})
    converted = []
    for tree, powers in terms:
        worth = measures.factor(powers, target) if powers and powers != target else Fraction(1)
        working.adds_unlike_units |= worth is None
        working.converts |= worth not in (None, 1)
        converted.append(scaled(tree, worth or Fraction(1)))
    working.bare_factors += [tree for tree, powers in terms if target and not powers]
    return node._replace(arguments=tuple(converted)), target


def _product(node: Call, factors: list[tuple[Node, Powers]], working: Working) -> tuple[Node, Powers]:
    total: dict[str, Fraction] = {}
    for index, (_, powers) in enumerate(factors):
        for name, power in powers.items():
            total[name] = total.get(name, Fraction(0)) + (-power if index and node.function == "divide" else power)
    is_a_formula = sum(bool(powers) for _, powers in factors) > 1
    for index, (tree, powers) in enumerate(factors if total else ()):
        if not powers and not _is_pure(tree, is_a_formula):
            is_divisor = index and node.function == "divide"
            working.bare_factors.append(call("divide", implied(1, tree), tree) if is_divisor else tree)
    return node._replace(arguments=tuple(tree for tree, _ in factors)), {n: p for n, p in total.items() if p}


def _is_pure(factor: Node, is_a_formula: bool) -> bool:
    """The ½, the 2 and the π of a formula stand for no quantity."""
    if type(factor) is Number:
        return factor.value == 1 or (is_a_formula and factor.value in (2, _PURE_FACTORS[0]))
    top, bottom = called(factor, "divide") or (None, None)
    if type(top) is Number and type(bottom) is Number:
        return bool(bottom.value) and top.value / bottom.value in _PURE_FACTORS
    return getattr(factor, "name", "") == "π"


def scaled(tree: Node, worth: Fraction) -> Node:
    return tree if worth == 1 else call("multiply", tree, implied(worth, tree))
