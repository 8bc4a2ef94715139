"""Settles what the parser leaves open: whether `a(b+c)` is a function or a product, and `AB` one symbol or two."""

from collections.abc import Collection, Sequence

from srmdeck.checks.formulas.engine.trees import (
    UnsupportedError,
    bounds,
    is_call,
    label,
    mapped,
    name,
    number,
    op,
    substituted,
)
from srmdeck.maths.notation.tokens import Token
from srmdeck.maths.tree import CIRCULAR, Call, Loop, Name, Node, Number, called, parts

OPERATORS = {
    spelling: operator
    for operator, spellings in {
        "E": "E mathcalE",
        "Var": "V Var var",
        "Cov": "Cov cov",
        "Corr": "Corr corr Cor cor",
        "SD": "SD sd",
        "P": "P Pr Prob",
    }.items()
    for spelling in spellings.split()
}
"""The operators of statistics, by their spellings."""

_ALWAYS_FUNCTIONS = frozenset("fgFG")
_ORDERS_OF_GROWTH = frozenset({"O", "o", "Θ", "Ω", "mathcalO"})
_VARIABLES = ("X", "Y", "Z", "N", "S")
_LONGEST_RUN = 5


def spelled_out(tokens: list[Token], letters: Collection[str], any_will_do: bool) -> list[Token]:
    """The tokens with a run such as `AB` or `abcd` split up, if its letters also stand alone among `letters`."""
    result: list[Token] = []
    for token in tokens:
        text = token.text
        is_run = token.kind == "name" and 1 < len(text) == token.end - token.start <= _LONGEST_RUN and text.isalpha()
        alone = [letter in letters for letter in text] if is_run and text not in OPERATORS else [False]
        if all(alone) or (any(alone) and len(text) == 2 and (any_will_do or not text.isupper())):
            result += (Token("name", each, token.start + at, token.start + at + 1) for at, each in enumerate(text))
        else:
            result.append(token)
    return result if len(result) > len(tokens) else tokens


def is_resolved(node: Node) -> bool:
    """Whether it is only arithmetic on bare letters, which leaves nothing to settle."""
    if type(node) is Call:
        return all(map(is_resolved, node.arguments))
    return type(node) is Number or (type(node) is Name and node.name != "d" and not (node.otherwise or node.structure))


class Resolver:
    """For the sides of one chain. In its trees, every name is a bare symbol."""

    def __init__(self, trees: Sequence[Node], functions: Collection[str], in_degrees: bool = False) -> None:
        self._defined, self._in_degrees = functions, in_degrees
        self._bare: set[str] = set()
        self._compounds: set[int] = set()
        """Where the symbols start that have scripts or arguments. Each part of one has the span of the whole."""
        applied_to_one: set[str] = set()
        heads: set[int] = set()
        for node in [part for tree in trees for part in parts(tree)]:
            if type(node) is Name:
                if node.otherwise or node.structure:
                    self._compounds.add(node.start)
                if id(node) not in heads:
                    self._bare.add(node.name)
            elif type(node) is Call and node.function == "apply" and type(head := node.arguments[0]) is Name:
                heads.update(id(part) for part in parts(head) if not head.otherwise)
                if _is_one_item(node.arguments[1]) or len(head.name.partition("_")[0]) > 1:
                    applied_to_one.add(head.name)
        self._functions = {*functions, *((applied_to_one | _ALWAYS_FUNCTIONS) - self._bare - {"π", "e", "i"})}

    def resolve(self, node: Node) -> Node:
        if type(node) is Name:
            return self._name(node)
        if type(node) is Number:
            return node
        if type(node) is Loop and node.kind == "each":
            raise UnsupportedError
        node = mapped(node, self.resolve)
        if type(node) is Loop and node.kind == "derivative" and node.variable.endswith("^2"):
            return _by_a_square(node)
        if type(node) is not Call or not self._in_degrees:
            return node
        if node.function in ("radians", "degrees"):
            return node.arguments[0]
        if node.function in CIRCULAR:
            return node._replace(arguments=(op("radians", *node.arguments),))
        return op("degrees", node) if node.function[1:] in CIRCULAR else node

    def _name(self, node: Name) -> Node:
        structure = node.structure
        if type(structure) is Call and structure.function == "opaque":
            return structure._replace(arguments=(Name(node.name, node.start, node.end), *structure.arguments))
        if applied := called(structure, "apply"):
            return self._applied(node, applied[0], applied[1:])
        if node.name == "d" and node.end - node.start > 1 and node.start not in self._compounds:
            raise UnsupportedError  # an upright d is a differential
        if node.name == "π":
            return node._replace(otherwise=None)
        inside = structure or node.otherwise
        return self.resolve(inside)._replace(start=node.start, end=node.end) if inside else node

    def _applied(self, node: Name, head: Node, arguments: Sequence[Node]) -> Node:
        assert type(head) is Name
        if head.name in _ORDERS_OF_GROWTH and head.name not in self._defined:
            raise UnsupportedError
        stem, power = called(head.otherwise, "power") or (head, None)
        assert type(stem) is Name
        resolved = [self.resolve(argument) for argument in arguments]
        operator = OPERATORS.get(stem.name)
        is_taken = stem.name in self._defined or (len(stem.name) == 1 and stem.name in self._bare and not power)
        is_taken |= stem.name == "V" and not any(label(part) in _VARIABLES for each in resolved for part in parts(each))
        if operator and not is_taken and not (operator == "P" and _is_algebra(resolved)):
            applied = Call(operator, tuple(resolved), node.start, node.end)
            return op("power", applied, self.resolve(power)) if power else applied
        if node.otherwise and stem.name not in self._functions and not stem.name.endswith("'"):
            return Call("multiply", (self.resolve(head), *resolved), node.start, node.end)
        function = Name(head.name, head.start, head.end) if power else self.resolve(head)
        return Call("apply", (function, *resolved), node.start, node.end)


def _by_a_square(node: Loop) -> Loop:
    """A derivative by `σ²`."""
    root = node.variable.removesuffix("^2")
    body = substituted(node.body, {root: op("sqrt", name(node.variable))})
    return node._replace(over=op("list", *bounds(node), op("power", name(root), number(2))), body=body)


def _is_one_item(argument: Node) -> bool:
    """Nobody writes `a(x)` or `a(-2)` for a product of letters."""
    inner = (called(argument, "negate") or (argument,))[0]
    return type(inner) is not Call and not (type(inner) is Name and inner.otherwise)


def _is_algebra(arguments: Sequence[Node]) -> bool:
    """Whether the `P` of `P(…)` is a polynomial or a principal, and no probability."""
    first = arguments[0]
    if is_call(first, "given", "and", "or", "not", "==", "<", ">", "<=", ">="):
        return False
    return not any(type(part) is Name and part.name[-1].isupper() for part in parts(first)) or is_call(first, "add")
