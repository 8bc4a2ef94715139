"""The values that a card gives to its symbols, and the sides that have a value because of them."""

from collections.abc import Mapping
from typing import NamedTuple

from srmdeck.claims.sides import Side
from srmdeck.maths.notation.readings import Choices
from srmdeck.maths.tree import CIRCULAR, Call, Loop, Name, Node, call, walk
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field

_PI_IS_A_PROBABILITY = lazy_regex(r"1\s*-\s*\\pi\b|\\(?:hat|widehat)\s*\{?\\pi|\\pi_|\\pi\s*\([xz]")
_IN_DEGREES = " in degrees"


class Given(NamedTuple):
    field: Field
    value: Side


class _UnboundError(Exception):
    pass


class Givens:
    def __init__(self, card_text: str) -> None:
        self.values: dict[str, Node] = {}
        """The latest value of each symbol."""
        self.history: dict[str, list[Given]] = {}
        self._letters: set[str] = set()
        self._card_text = card_text

    def define(self, symbol: Side, field: Field, value: Side) -> None:
        if value.closed and (name := symbol.symbol):
            for text in symbol.outline.texts:
                self._letters.add(text)
                self._letters.update(text.split())
            self.values[name] = tree = value.number or value.closed
            self.history.setdefault(name, []).append(Given(field, value))
            self.values.pop(name + _IN_DEGREES, None)
            if value.parsed.notes.degree_signs and value.number:
                self.values[name + _IN_DEGREES] = call("radians", tree)

    def close(self, side: Side) -> None:
        """Find whether the side has a value and, if so, its closed tree."""
        outline = side.outline
        if not outline.length or not outline.unknowns <= self._letters:
            return
        tree, notes = side.parsed
        side.unsure = notes.doubtful
        if tree is None:
            side.has_value = outline.is_calculation
        elif not notes.has_names:
            side.close(tree)
        elif not ("π" in outline.texts and self._pi_is_unknown()):
            used: dict[str, Node] = {}
            try:
                side.close(_closed(tree, self.values, used, frozenset(), top=True), used)
            except _UnboundError:
                return
            side.unsure |= any(type(node) is Name and _may_be_applied(node, used) for node in walk(tree))

    def _pi_is_unknown(self) -> bool:
        return "π" not in self.values and bool(_PI_IS_A_PROBABILITY.search(self._card_text))


def closed_under(side: Side, choices: Choices) -> Node | None:
    """`side.closed`, under another reading."""
    if not choices:
        return side.closed
    tree = side.under(choices)
    if tree is side.tree or tree is None:
        return tree and side.closed
    try:
        return _closed(tree, side.givens, {}, frozenset(), top=True)
    except _UnboundError:
        return None


def _may_be_applied(name: Name, used: Mapping[str, Node]) -> bool:
    """`f(2)` was read as a product, and may well be none."""
    product = name.otherwise
    return (
        name.name not in used
        and type(product) is Call
        and product.function == "multiply"
        and type(product.arguments[1]) is not Call
        and name.name[0] != "π"
    )


def _closed(
    node: Node, known: Mapping[str, Node], used: dict[str, Node], local: frozenset[str], top: bool = False
) -> Node:
    """The tree with no names but those of its own sums. A side that is one symbol states it, and does not use it."""
    if type(node) is Name:
        if node.name in local:
            return node
        if node.name in known and not top and not local.intersection(node.name):
            used[node.name] = known[node.name]
            return known[node.name]._replace(start=node.start, end=node.end)
        if node.otherwise is None:
            raise _UnboundError
        return _closed(node.otherwise, known, used, local)
    if type(node) is Call:
        arguments = node.arguments
        if node.function in CIRCULAR and type(angle := arguments[0]) is Name and angle.name + _IN_DEGREES in known:
            used[angle.name] = known[angle.name]
            arguments = (Name(angle.name + _IN_DEGREES, angle.start, angle.end),)
        return Call(node.function, tuple([_closed(each, known, used, local) for each in arguments]), *node[2:])
    if type(node) is Loop:
        return node._replace(
            over=_closed(node.over, known, used, local), body=_closed(node.body, known, used, local | {node.variable})
        )
    return node
