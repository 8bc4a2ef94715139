"""What a card or its deck defines, and formulas with those definitions put in."""

from collections.abc import Mapping
from typing import NamedTuple

from srmdeck.checks.formulas.engine.trees import (
    UnsupportedError,
    label,
    loop,
    mapped,
    name,
    number,
    op,
    substituted,
    symbols,
)
from srmdeck.maths.budget import Budget
from srmdeck.maths.tree import Call, Loop, Name, Node, called, every_node, walk

_MOST_NODES = 3000
_STEPS_FOR_A_NODE = 4


class Definition(NamedTuple):
    parameters: tuple[str, ...]
    body: Node
    firm: bool
    """Whether the question, a `let` or the deck lays it down. Any other may be a case or a result on the way."""
    text: str
    """As a message shows it."""

    @property
    def is_value(self) -> bool:
        return not self.parameters and not any(symbols(self.body))


Definitions = Mapping[str, Definition]
"""By symbol. The key of a function is `f(`, and that of a family such as `e_i` is `e_`."""


def defined_by(head: Node, body: Node) -> tuple[str, tuple[str, ...], Node] | None:
    """The key, parameters and body, if `head = body` has the form of a definition."""
    used = set(symbols(body))
    if (power := called(head, "power")) and label(power[0]) in ("σ", "σ_X", "σ_Y", "s") and label(power[0]) not in used:
        is_square = getattr(power[1], "value", None) == 2
        return (label(power[0]) or "", (), op("sqrt", body)) if is_square else None
    applied, indexed = called(head, "apply"), called(head, "index")
    function, *arguments = applied or indexed or (head,)
    parameters = tuple(each.name for each in arguments if type(each) is Name)
    has_parameters = len(set(parameters)) == len(arguments) > 0
    if not (stem := label(function)) or stem.endswith("'"):
        return None
    mentioned = {part.name for part in walk(body) if type(part) is Name}
    if applied:
        return (
            (f"{stem}(", parameters, body) if has_parameters and stem not in used and used & set(parameters) else None
        )
    if indexed and has_parameters and mentioned >= set(parameters) and set(parameters) <= set("ijknt"):
        return None if stem in mentioned else (f"{stem}_", parameters, body)
    return (symbol, (), body) if (symbol := label(head)) and symbol not in used else None


class Expander:
    """Puts definitions into trees, and notes which it used."""

    def __init__(self, definitions: Definitions, budget: Budget) -> None:
        self._definitions, self._budget = definitions, budget
        self._nodes = 0
        self.used: dict[str, Definition] = {}

    def knows(self, key: str) -> bool:
        return key in self._definitions

    def expand(self, tree: Node, variables: frozenset[str] = frozenset()) -> Node:
        """`variables` are left as they are."""
        self._nodes = 0
        return self._expand(tree, variables) if self._definitions else tree

    def _expand(self, node: Node, blocked: frozenset[str]) -> Node:
        self._nodes += 1
        self._budget.spend(_STEPS_FOR_A_NODE)
        if self._nodes > _MOST_NODES:
            raise UnsupportedError
        if type(node) is Loop:
            over = mapped(node.over, lambda bound: self._expand(bound, blocked))
            return node._replace(over=over, body=self._expand(node.body, blocked | {node.variable}))
        if (symbol := label(node)) and symbol not in blocked and (found := self._use(symbol, 0, blocked)):
            return self._expand(found.body, blocked | {symbol})
        if type(node) is Name and blocked and (function := self._definitions.get(f"{node.name}(")):
            # `∂ℓ/∂λ`, for `ℓ(λ)`.
            is_varied = blocked.intersection(function.parameters) and f"{node.name}(" not in blocked
            return self._applied(op("apply", node, *map(name, function.parameters)), blocked) if is_varied else node
        if type(node) is not Call:
            return node
        if node.function in ("apply", "index"):
            return self._applied(node, blocked)
        return node if node.function == "opaque" or (symbol and node.function == "bar") else self._inside(node, blocked)

    def _inside(self, node: Node, blocked: frozenset[str]) -> Node:
        return mapped(node, lambda child: self._expand(child, blocked))

    def _use(self, key: str, arguments: int, blocked: frozenset[str]) -> Definition | None:
        found = self._definitions.get(key)
        if not found or key in blocked or len(found.parameters) != arguments:
            return None
        self.used[key] = found
        return found

    def _applied(self, node: Call, blocked: frozenset[str]) -> Node:
        head, *arguments = node.arguments
        marked = label(head) or ""
        stem = marked.rstrip("'")
        key = stem + ("(" if node.function == "apply" else "_")
        found = self._use(key, len(arguments), blocked)
        if not found and node.function == "index":
            return node
        arguments = [self._expand(argument, blocked) for argument in arguments]
        if not found:
            return node._replace(arguments=(head, *arguments))
        body = self._expand(found.body, blocked | {key, *found.parameters})
        if order := len(marked) - len(stem):
            variable = f"{found.parameters[0]} of {stem}"
            body = substituted(body, {found.parameters[0]: name(variable)})
            return loop("derivative", variable, [number(order), arguments[0]], body)
        result = substituted(body, dict(zip(found.parameters, arguments, strict=True)))
        for _ in every_node(result):
            self._expand(number(0), blocked)  # counts the copies that were just made
        return result
