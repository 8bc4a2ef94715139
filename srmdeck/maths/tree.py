"""The expression tree. Typed LaTeX, plain arithmetic and expressions all parse into it.

Every node keeps the offsets of its text, and a number keeps the digits that it was typed to.
"""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from srmdeck.maths.values import Exact, Rational, Value
from srmdeck.text.numerals import Number as Number
from srmdeck.text.numerals import decimal as decimal


class Constant(NamedTuple):
    """A value that was not typed as digits: a string, π, or what notation implies, such as the 2 of a square root."""

    value: Value
    start: int
    end: int


class Name(NamedTuple):
    name: str
    start: int
    end: int
    otherwise: "Node | None" = None
    """The meaning if the name has no value: `p(1-p)` is a product unless the card says what `p(1-p)` is."""
    structure: "Node | None" = None
    """What the name is made of, which arithmetic never looks into. It is a `Loop`, or a call of one of these:

    | Call | Typed as |
    |---|---|
    | `index(x, i, j)`, `bar(x)`, `prime(f)` | `x_{ij}`, `\\bar x`, `f'` |
    | `apply(f, x, y)` | `f(x, y)` or `E[X]`. Its arguments may be comparisons, or `given(A, B)` for `A|B` |
    | `or`, `and`, `not` | `A ∪ B`, `A ∩ B`, `A ∖ B` |
    | `matrix`, `transpose`, `norm` | A matrix in full, `A^⊤`, `‖x‖` |
    | `opaque(a, b)` | A part that cannot be read, with the symbols in it |
    """


class Call(NamedTuple):
    """A function of `maths.functions`. Operators are functions too."""

    function: str
    arguments: "tuple[Node, ...]"
    start: int
    end: int


class Loop(NamedTuple):
    """`body` for each value of `variable`: as a list (`each`), or as an `integral` between two bounds."""

    kind: str
    variable: str
    over: "Node"
    body: "Node"
    start: int
    end: int


Node: TypeAlias = Number | Constant | Name | Call | Loop
CIRCULAR = ("sin", "cos", "tan", "cot", "sec", "csc")
"""The functions of an angle."""
_START, _END = attrgetter("start"), attrgetter("end")


def call(function: str, *arguments: Node) -> Call:
    """A call that spans its arguments."""
    return Call(function, arguments, min(map(_START, arguments)), max(map(_END, arguments)))


def called(node: Node | None, function: str) -> tuple[Node, ...]:
    """The arguments, if the node is a call of this function."""
    return node.arguments if type(node) is Call and node.function == function else ()


def implied(value: int | Exact, beside: Node) -> Constant:
    return Constant(Rational(value), beside.start, beside.end)


def as_number(node: Node) -> Number | None:
    """The node as one typed number with its sign, if that is all it is."""
    if type(node) is Number:
        return node
    if type(node) is Call and node.function == "negate" and type(inner := node.arguments[0]) is Number:
        return inner.negated(node.start)
    return None


def walk(node: Node, into_structures: bool = False) -> list[Node]:
    """Each node before its parts, and those from left to right."""
    nodes, pending = [], [node]
    while pending:
        nodes.append(node := pending.pop())
        if type(node) is Call:
            pending += node.arguments[::-1]
        elif type(node) is Loop:
            pending += (node.body, node.over)
        elif type(node) is Name and (inside := (into_structures and node.structure) or node.otherwise):
            pending.append(inside)
    return nodes


def every_node(node: Node) -> Iterator[Node]:
    """Unlike `walk`, into both meanings of a name, and one at a time: shared parts can make a tree vast."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if type(node) is Call:
            pending += node.arguments
        elif type(node) is Loop:
            pending += (node.over, node.body)
        elif type(node) is Name:
            pending += filter(None, (node.otherwise, node.structure))


def numbers_in(*trees: Node) -> list[Number]:
    return [node for tree in trees for node in walk(tree) if type(node) is Number]


def rewrite(node: Node, change: Callable[[Node], Node]) -> Node:
    """The tree with `change` applied to every node, leaves first."""
    if type(node) is Call:
        node = Call(node.function, tuple([rewrite(each, change) for each in node.arguments]), node.start, node.end)
    elif type(node) is Loop:
        node = node._replace(over=rewrite(node.over, change), body=rewrite(node.body, change))
    elif type(node) is Name and node.otherwise:
        node = node._replace(otherwise=rewrite(node.otherwise, change))
    return change(node)


def parts(node: Node) -> list[Node]:
    """As `walk`, but into what each name is made of, where that is known."""
    return walk(node, into_structures=True)
