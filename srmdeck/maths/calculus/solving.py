"""`solve`: the one real root of an equation, or an error that says how many there are."""

from srmdeck.maths import lists
from srmdeck.maths.calculus import roots
from srmdeck.maths.calculus.bodies import attempt
from srmdeck.maths.calculus.problem import Problem, tidied
from srmdeck.maths.errors import UndefinedError
from srmdeck.maths.libraries import Float
from srmdeck.maths.rounding import brief
from srmdeck.maths.symbolic.results import polynomial_roots
from srmdeck.maths.values import INFINITY, Real, Value, compare, inexact, is_number


def only_root(problem: Problem) -> Value:
    evaluator, name = problem.evaluator, problem.node.variable
    lower, upper = problem.bounds() or (-INFINITY, INFINITY)
    if compare(lower, upper) >= 0:
        raise UndefinedError("the lower bound must be below the upper one")

    def curve(x: Real) -> Float:
        return inexact(lists.number(problem.body(x)))

    candidates = polynomial_roots(problem.node, evaluator.known, evaluator.budget) if evaluator.use_sympy else None
    if candidates is None:
        evaluator.note_approximation()
        found: list[Real] = [*roots.search(curve, inexact(lower), inexact(upper), problem.marks())]
    else:
        found = [x for x in candidates if compare(lower, x) <= 0 <= compare(upper, x) and _is_root(problem, x)]
    if len(found) == 1:
        evaluator.budget.note_root(found[0])
        return problem.approximate(found[0])
    if not found:
        where = "" if not problem.over else " in that range"
        verb = "no real solution was found" if candidates is None else "there is no real solution"
        raise UndefinedError(f"{verb} for `{name}`{where}")
    listed = ", ".join(brief(each, 4) for x in found[: roots.MOST_ROOTS - 1] if is_number(each := tidied(x)))
    more = ", …" if len(found) >= roots.MOST_ROOTS else ""
    raise UndefinedError(
        f"there are several solutions for `{name}`: {listed}{more}; `solve` with bounds around the one that you mean"
    )


def _is_root(problem: Problem, x: Real) -> bool:
    """Putting a root back rules out those at which the equation has no value, and checks sympy."""
    here, nearby = (attempt(problem.body, point) for point in (x, inexact(x) + (abs(inexact(x)) or 1) * 1e-9))
    return is_number(here) and (not is_number(nearby) or abs(inexact(here)) <= abs(inexact(nearby)) * 1e-9)
