"""The names that a card defines, and their values in one draw."""

from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from srmdeck.diagnostics import Finding, KeyPath, Rule, TextError, did_you_mean, shorten
from srmdeck.expand.inputs import CardError, Input, Spelling
from srmdeck.maths.evaluator import Budget, Evaluator
from srmdeck.maths.functions import FUNCTIONS
from srmdeck.maths.lists import item
from srmdeck.maths.tree import Call, Name, Node
from srmdeck.maths.values import Value
from srmdeck.maths.variables import free_names

_SPELLING_DEPTH = 3  # computed names to look through


def unknown_names(path: KeyPath, tree: Node, known: Collection[str]) -> Iterator[Finding]:
    for name in free_names(tree):
        if name.name not in known and name.otherwise is None:
            hint = (
                f"call it, as in `{name.name}(x)`" if name.name in FUNCTIONS else "define it under `given` or `compute`"
            )
            message = f"`{shorten(name.name)}` is not defined"
            yield Finding(
                Rule.BAD_EXPRESSION, message, path, (name.start, name.end), did_you_mean(name.name, known, hint)
            )


def refuse_cycles(formulas: Mapping[str, Node]) -> None:
    uses = {name: [used.name for used in free_names(tree) if used.name in formulas] for name, tree in formulas.items()}
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"these names depend on each other in a cycle: {shorten(' → '.join(circle), 200)}"
        raise CardError(Finding(Rule.BAD_EXPRESSION, message, ("compute", circle[0]))) from None


class Scope:
    """Computes a name only when it is asked for, so that `require: d != 0` can guard `1 / d`."""

    def __init__(self, draw: Mapping[str, Input], formulas: Mapping[str, Node], budget: Budget) -> None:
        self.draw = draw
        self._formulas = formulas
        self._budget = budget
        self._values = {name: given.value for name, given in draw.items()} if draw else {}
        self._unconfirmed: list[str] = []

    @property
    def names(self) -> list[str]:
        return [*self.draw, *self._formulas]

    def evaluate(self, path: KeyPath, tree: Node) -> Value:
        """A value to print or to hold an answer against. sympy computes it too, with each name computed so far."""
        value = self.decide(path, tree)
        names, self._unconfirmed = self._unconfirmed, []
        for name in names:
            self._confirm(("compute", name), self._formulas[name], self._values[name])
        self._confirm(path, tree, value)
        return value

    def _confirm(self, path: KeyPath, tree: Node, value: Value) -> None:
        from srmdeck.maths.symbolic.confirming import confirm  # most decks compute nothing

        try:
            confirm(tree, value, self._values, self._budget)
        except TextError as error:
            raise CardError(error.finding(path)) from None

    def decide(self, path: KeyPath, tree: Node) -> Value:
        """Without sympy's second opinion, for choosing among draws.

        Raises `CardError` at the expression that has no value, which may be one that this one uses.
        """
        # Each formula is started again once the one it needs is done, so a long chain of names needs no deep stack.
        pending: list[tuple[str | None, KeyPath, Node]] = [(None, path, tree)]
        while True:
            name, path, tree = pending[-1]
            try:
                value = Evaluator(self._budget, self._lookup).value(tree)
            except _NotYetComputedError as needed:
                pending.append((needed.name, ("compute", needed.name), self._formulas[needed.name]))
                continue
            except TextError as error:
                hint = "rule such draws out with `require`" if self.draw and error.rule is Rule.UNDEFINED_VALUE else ""
                raise CardError(error.finding(path)._replace(hint=hint)) from None
            if name is None:
                return value
            self._values[name] = value
            self._unconfirmed.append(name)
            pending.pop()

    def spelling(self, tree: Node, depth: int = 0) -> Spelling:
        """How a value was typed, if it is a given that has only been listed, picked out or negated."""
        if type(tree) is Name and tree.name in self.draw:
            return self.draw[tree.name].spelling
        if type(tree) is Name and tree.name in self._formulas and depth < _SPELLING_DEPTH:
            return self.spelling(self._formulas[tree.name], depth + 1)
        if type(tree) is not Call or tree.function not in ("list", "item", "negate"):
            return None
        if tree.function == "list":
            return [self.spelling(each, depth) for each in tree.arguments]
        typed = self.spelling(tree.arguments[0], depth)
        if tree.function == "item":
            picked: Spelling = item(typed, self.decide((), tree.arguments[1])) if isinstance(typed, list) else None
            return picked
        if not isinstance(typed, str):
            return None
        return typed.lstrip("+-") if typed[0] == "-" or not self.decide((), tree) else "-" + typed.lstrip("+")

    def _lookup(self, name: Name) -> Value | None:
        if name.name not in self._values and name.name in self._formulas:
            raise _NotYetComputedError(name.name)
        return self._values.get(name.name)


class _NotYetComputedError(Exception):
    def __init__(self, name: str) -> None:
        self.name = name
