"""sympy's own evaluation of every answer and every computed value that a card prints."""

from collections.abc import Mapping
from functools import partial

from srmdeck import limits
from srmdeck.maths.budget import Budget
from srmdeck.maths.errors import EvaluationError, Failure, NoValueError
from srmdeck.maths.functions import OPERATIONS
from srmdeck.maths.rounding import brief
from srmdeck.maths.scalars import to_mpmath
from srmdeck.maths.symbolic.bridge import Bridge
from srmdeck.maths.symbolic.results import our_value
from srmdeck.maths.symbolic.work import Meter
from srmdeck.maths.tree import Call, Loop, Name, Node, walk
from srmdeck.maths.values import ZERO, Matrix, Value, is_number, is_scalar

_DIGITS = (60, 420)  # the second is for a value whose leading digits cancel
_AGREEMENT = 1e-12
_NOISE = 1e-30
_ELEMENTARY_COST = 20
_CALLS_PER_FUNCTION = 100


def confirm(tree: Node, value: Value, known: Mapping[str, Value], budget: Budget) -> bool:
    """Whether sympy too gives the evaluator's `value`: False if it gives none within the work allowed.

    Raises `EvaluationError` if it gives another.
    """
    if type(tree) is not Call and type(tree) is not Loop:
        return True
    allowed = min(budget.confirming, limits.SYMPY_CALLS // 4)
    meter = Meter(allowed)
    try:
        for digits in _DIGITS:
            other = meter.run(partial(_evaluate, tree, known, digits, budget), _price(tree, known))
            if _agree(value, other):
                return True
    except NoValueError:
        return False
    finally:
        budget.confirming -= allowed - max(meter.left, 0)
    both = f", as {brief(value, 15)} and {brief(other, 15)}" if is_number(value) and is_number(other) else ""
    message = f"this cannot be computed reliably: two methods disagree{both}"
    raise EvaluationError(Failure.UNDECIDED, message, tree.start, tree.end)


def _price(tree: Node, known: Mapping[str, Value]) -> int | None:
    """For elementary functions of single numbers, whose sizes the evaluator has already bounded."""
    price = 0
    for node in walk(tree):
        if type(node) is Call:
            function = OPERATIONS.get(node.function)
            if not (function and function.symbolic and function.on_numbers and function.cost <= _ELEMENTARY_COST):
                return None
            price += _CALLS_PER_FUNCTION
        elif type(node) is Loop or (type(node) is Name and not is_number(known.get(node.name, ZERO))):
            return None
    return price


def _evaluate(tree: Node, known: Mapping[str, Value], digits: int, budget: Budget) -> Value:
    bridge = Bridge(known, digits)
    bridge.guesses = [*map(bridge.constant, budget.roots)]
    return our_value(bridge.of(tree))


def _agree(ours: Value, theirs: Value) -> bool:
    if type(ours) is type(theirs) and ours == theirs:
        return True
    if isinstance(ours, Matrix) and isinstance(theirs, Matrix):
        return _agree([[*row] for row in ours.rows], [[*row] for row in theirs.rows])
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(_agree, ours, theirs))
    if not is_scalar(ours) or not is_scalar(theirs):
        return False
    first, second = to_mpmath(ours), to_mpmath(theirs)
    return abs(first - second) <= (_AGREEMENT * abs(first) if first else _NOISE)
