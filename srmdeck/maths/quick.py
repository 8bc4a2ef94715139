"""A tree compiled to closures that compute in machine floats, for testing a formula at many random values.

Ordinary results are good to about 1e-13 for each step, less what cancels, and calculus to about 1e-7. Whatever floats
cannot do goes to the evaluator, without sympy. The last digits vary between machines, so compare with a wide margin.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from srmdeck.maths.budget import Budget
from srmdeck.maths.definitions import definition
from srmdeck.maths.errors import EvaluationError, TooLargeError, UndecidedError, UndefinedError, UnknownNameError
from srmdeck.maths.evaluator import Evaluator
from srmdeck.maths.functions import OPERATIONS, truth
from srmdeck.maths.functions import Quick as Quick
from srmdeck.maths.scalars import joined
from srmdeck.maths.tree import Call, Constant, Loop, Name, Node, Number, walk
from srmdeck.maths.values import Complex, Matrix, Rational, Value

Names: TypeAlias = Mapping[str, Quick]
Compiled: TypeAlias = Callable[[Names], Quick]
_Step: TypeAlias = Callable[[Names], Any]
"""Inside, values are not checked before they are used: Python's own `TypeError` sends them the slow way."""

_NODES_PER_STEP = 8
_FLOATS_FAIL = (TypeError, ValueError, ArithmeticError, AttributeError, IndexError)


def compile_quick(tree: Node, budget: Budget, complex_values: bool = False) -> Compiled:
    """The result raises `NoValueError`. Without `complex_values`, real arguments must give a real result."""
    return Compiler(budget, complex_values).metered(tree)


def to_quick(value: Value) -> Quick:
    if type(value) is Rational:
        return _machine_number(value)
    if isinstance(value, bool | str | float):
        return value
    if isinstance(value, list):
        return [*map(to_quick, value)]
    if isinstance(value, Matrix):
        return Matrix(tuple(tuple(map(_machine_number, row)) for row in value.rows))
    return _machine_number(value)


def _machine_number(value: Any) -> complex:
    if type(value) is Rational and (ratio := value.as_integer_ratio())[0].bit_length() < 1000:
        return ratio[0] / ratio[1]
    if isinstance(value, Complex):
        return complex(_machine_number(value.re), _machine_number(value.im))
    if not -(10**308) < value < 10**308:
        raise TooLargeError("the result is too large for a machine float")
    return float(value)


def from_quick(value: Any) -> Value:
    """Fifteen digits are kept, so that 0.1 + 0.2 is 0.3."""
    if isinstance(value, bool | str):
        return value
    if isinstance(value, int | float):
        return Rational(f"{value:.15g}") if math.isfinite(value) else value
    if isinstance(value, complex):
        return joined(Rational(f"{value.real:.15g}"), Rational(f"{value.imag:.15g}"))
    if isinstance(value, list):
        return [*map(from_quick, value)]
    if isinstance(value, Matrix):
        return Matrix(tuple(tuple(map(from_quick, row)) for row in value.rows))  # type: ignore[arg-type]
    raise UndecidedError("this function has no known values")


class Compiler:
    def __init__(self, budget: Budget, complex_values: bool) -> None:
        self.budget, self._complex_values = budget, complex_values
        self._formulas: dict[int, _Step] = {}

    def metered(self, node: Node) -> _Step:
        step, cost, spend = self.step(node), 1 + len(walk(node)) // _NODES_PER_STEP, self.budget.spend

        def run(names: Names) -> Any:
            spend(cost)
            return step(names)

        return run

    def precisely(self, node: Node, names: Names) -> Quick:
        try:
            return to_quick(self._evaluator(names).value(node))
        except EvaluationError as error:
            raise error.unplaced() from None

    def _evaluator(self, names: Names) -> Evaluator:
        def lookup(name: Name) -> Value | None:
            return from_quick(names[name.name]) if name.name in names else None

        return Evaluator(self.budget, lookup, complex_values=self._complex_values, use_sympy=False)

    def step(self, node: Node) -> _Step:
        if type(node) is Number or type(node) is Constant:
            return self._constant(node.value)
        if type(node) is Name:
            return self._name(node)
        if type(node) is Loop:
            from srmdeck.maths.calculus.quick import compile_loop  # it imports us

            return compile_loop(self, node)
        assert type(node) is Call
        arguments = [*map(self.step, node.arguments)]
        return self._operation(node.function, arguments) if node.function in OPERATIONS else _logic(node, arguments)

    def _constant(self, value: Value) -> _Step:
        try:
            number = to_quick(value)
        except TooLargeError:
            return lambda names: to_quick(value)
        return lambda names: number

    def _name(self, node: Name) -> _Step:
        key, otherwise = node.name, node.otherwise and self.step(node.otherwise)

        def look_up(names: Names) -> Any:
            if key in names:
                return names[key]
            if otherwise:
                return otherwise(names)
            raise UnknownNameError(key, node.start, node.end).unplaced()

        return look_up

    def _operation(self, name: str, arguments: list[_Step]) -> _Step:
        function = OPERATIONS[name]
        quick = function.quick or (self._formula(name) if function.formula else None)

        def run(names: Names) -> Any:
            values = [argument(names) for argument in arguments]
            if quick:
                try:
                    result = quick(*values)
                    # An overflow or a true infinity leaves something when taken from itself.
                    if (type(result) is not float and type(result) is not complex) or not result - result:
                        return result
                except _FLOATS_FAIL:
                    pass
            self.budget.spend(4 * len(values))
            return to_quick(self._evaluator({}).apply(name, [*map(from_quick, values)]))

        return run

    def _formula(self, name: str) -> Callable[..., Quick]:
        formula, on_numbers = definition(name), OPERATIONS[name].on_numbers

        def evaluate(node: Node, names: Names) -> Any:
            if id(node) not in self._formulas:
                self._formulas[id(node)] = self.metered(node)
            return self._formulas[id(node)](names)

        def run(*values: Quick) -> Any:
            if on_numbers and not all(isinstance(value, int | float | complex) for value in values):
                raise TypeError
            try:
                return evaluate(formula.body, formula.bind(values, evaluate))
            except TooLargeError:
                raise OverflowError from None  # the result may be of an ordinary size, though a step is not

        return run


def _logic(node: Call, arguments: list[_Step]) -> _Step:
    if node.function == "if":
        condition, then, otherwise = arguments
        return lambda names: then(names) if truth(condition(names)) else otherwise(names)
    if node.function in ("and", "or"):
        join = all if node.function == "and" else any
        return lambda names: join(truth(argument(names)) for argument in arguments)

    def apply(names: Names) -> Any:
        function, *values = (argument(names) for argument in arguments)
        try:
            return function(*values)
        except _FLOATS_FAIL:
            raise UndefinedError("the function has no value there") from None

    return apply
