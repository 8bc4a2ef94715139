"""Checks a mean, a variance or a probability against those that the question gives, as in `Var(X - Y) = 9`."""

from contextlib import suppress

from srmdeck.checks.formulas.engine.determining import determined
from srmdeck.checks.formulas.engine.readings import Reading
from srmdeck.checks.formulas.engine.statistics import in_means
from srmdeck.checks.formulas.engine.trees import UnsupportedError, is_call, mapped, minus, number, op, shape
from srmdeck.checks.formulas.engine.trial import Equation, Premises, Result, Trial
from srmdeck.checks.formulas.findings import shown
from srmdeck.checks.formulas.links import Fate, Link
from srmdeck.checks.formulas.resolving import OPERATORS
from srmdeck.checks.formulas.setting import Setting
from srmdeck.checks.formulas.solving.solutions import settle
from srmdeck.checks.record import Record, Ruling, wrong
from srmdeck.diagnostics import Rule, shorten
from srmdeck.judgements import Verdict
from srmdeck.maths.errors import NoValueError
from srmdeck.maths.printing import plain
from srmdeck.maths.tree import Call, Node, called, numbers_in
from srmdeck.maths.values import Rational

_MOST_KNOWN = 6
_MOST_CHECKED = 4
_ROUNDED_INPUTS = 0.02


def check(setting: Setting, record: Record) -> None:
    links = [link for link in setting.links if link.left.outline.tokens[0].text in OPERATORS and link.fate is Fate.OPEN]
    links = [link for link in links if link.right.closed and not link.right.units]
    given = [link for link in links if link.is_on_front and link.is_premise and not link.is_approximate]
    for link in [link for link in links if not link.is_on_front and link.is_asserted][:_MOST_CHECKED] if given else ():
        setting.renewed_budget()
        with suppress(NoValueError, UnsupportedError):
            if len(given) <= _MOST_KNOWN and not link.is_premise and (ruling := _ruling(link, given, setting)):
                settle(link, ruling, record)


def _equation(link: Link, setting: Setting) -> Equation:
    assert link.right.closed
    return Equation(link.typed(setting.card.conventions, setting.functions).left, link.right.closed)


def _ruling(link: Link, given: list[Link], setting: Setting) -> Ruling | None:
    claimed, stated = _equation(link, setting), [_equation(each, setting) for each in given]
    names = [shape(each.left) for each in (claimed, *stated)]
    if len(set(names)) < len(names):
        return None  # it is restated, or the card has several cases
    known = [_linear(each) for each in stated]

    def valued(node: Node) -> Node:
        if type(node) is Call and node.function in ("SD", "Corr"):
            return valued(in_means(node))
        if events := called((called(node, "P") or (node,))[0], "given"):
            return op("divide", valued(op("P", op("and", *events))), valued(op("P", events[1])))
        if not is_call(node, "E", "Var", "Cov", "P"):
            return mapped(node, valued)
        if (value := determined(node, known, setting.reading, setting.budget)) is None:
            raise UnsupportedError
        return number(round(Rational(f"{value:.9g}"), 10))

    rounded = [each for each in numbers_in(claimed.right) if each.places and link.right.number]
    trial = Trial(Equation(valued(claimed.left), claimed.right), Reading(), Premises(rounded=rounded), setting.budget)
    if (result := trial.run()) is Result.HOLDS:
        return Ruling(Verdict.VERIFIED, "it follows from the values that the question gives")
    if result is not Result.FAILS or link.is_approximate or trial.symbols:
        return None
    (value,), (typed,) = trial.failures[0].left, trial.failures[0].right
    if abs(value - typed) <= _ROUNDED_INPUTS * abs(value):
        return None
    message = f"{shorten(plain(claimed.left))} is {shown(value)} by the question's values, not {shown(typed)}"
    return wrong(Rule.WRONG_FORMULA, (link.right.start, link.right.end), message)


def _linear(given: Equation) -> Equation:
    """`SD(X) = 3` as a variance, and `P(A|B) = 0.5` as `P(A∩B) - 0.5 P(B) = 0`."""
    if spread := called(given.left, "SD"):
        return Equation(op("Var", *spread), op("multiply", given.right, given.right))
    if events := called((called(given.left, "P") or (given.left,))[0], "given"):
        share = op("multiply", given.right, op("P", events[1]))
        return Equation(minus(op("P", op("and", *events)), share), number(0))
    return given
