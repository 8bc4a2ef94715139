"""Finds the line of a working that is out of step: an equation that has no solution in common with any other."""

from contextlib import suppress

from srmdeck.checks.formulas.engine.trees import UnsupportedError, shape
from srmdeck.checks.formulas.engine.trial import Equation, Result
from srmdeck.checks.formulas.examination import Examination
from srmdeck.checks.formulas.links import OPEN, Fate, Link
from srmdeck.checks.formulas.setting import Setting
from srmdeck.checks.formulas.solving.roots import Value, equation_of, fit_of, functions_for, unknowns_in, values_in
from srmdeck.checks.formulas.solving.solutions import SATISFIES, not_a_solution, settle
from srmdeck.checks.record import Record
from srmdeck.maths.errors import ExhaustedError
from srmdeck.patterns import lazy_regex

_OR = lazy_regex(r"(?:\W|text|q?quad)*or(?:\W|q?quad)*")
_RULES_OUT = lazy_regex(r"(?i)impossible|contradict|\b(?:not?|cannot|but|however|otherwise|case|if|or)\b|n't")
_FARTHEST = 150  # characters
_MOST_LINES = 12


def check(setting: Setting, record: Record) -> None:
    found: dict[str, list[Value]] = {}
    if OPEN not in [link.fate for link in setting.links]:
        return
    for link in setting.links:
        for value in values_in(link, setting) if link.right.closed and link.fate is not Fate.HOLDS else ():
            if not value.unknowns:
                found.setdefault(value.key, []).append(value)
    for values in found.values():
        setting.renewed_budget()
        with suppress(ExhaustedError):
            _judge(values[:_MOST_LINES], setting, record)


def _judge(values: list[Value], setting: Setting, record: Record) -> None:
    lines = _equations_in(values[0].key, values[-1].link, setting)
    fits = {link: [fit_of(equation, [value], setting) for value in values] for link, equation in lines.items()}
    for index, value in enumerate(values):
        earlier = [link for link in lines if link.order < value.link.order]
        is_first = index == next(at for at, each in enumerate(values) if shape(each.tree) == shape(value.tree))
        if is_first and earlier and fits[earlier[-1]][index].result is Result.HOLDS:
            settle(value.link, SATISFIES, record)
        elif index and earlier and _is_listed_after(values[index - 1], value) and not _has_units(value.link):
            is_one_of_the_roots = fits[earlier[-1]][index - 1].result is Result.HOLDS and len(earlier) == len(lines)
            if is_one_of_the_roots and all(fits[line][index].result is Result.FAILS for line in lines):
                settle(
                    value.link, not_a_solution([value], lines[earlier[-1]], fits[earlier[-1]][index], setting), record
                )
    strays = [link for link in lines if all(fit.result is Result.FAILS for fit in fits[link])]
    if len(strays) != 1 or len({shape(each.tree) for each in values}) > 1 + (len(lines) > 2):
        return
    (stray,) = strays
    if stray.is_on_front or not stray.is_asserted or stray.is_premise or stray.order > values[0].link.order:
        return
    if not _leads_on(stray, [*lines, values[0].link]):
        return
    is_unsure = _has_units(stray) or stray.left.parsed.notes.doubtful or stray.right.parsed.notes.doubtful
    if (
        not is_unsure
        and _is_isolated(stray, lines, setting)
        and all(link.fate is not Fate.WRONG for link in setting.links)
    ):
        ruling = not_a_solution(values[:1], lines[stray], fits[stray][0], setting)
        assert ruling.finding
        # The value is to blame, unless some other line bears it out.
        place = stray if len(lines) > 1 else values[0].link
        finding = ruling.finding._replace(within=(place.left.start, place.right.end))
        settle(place, ruling._replace(finding=finding), record)


def _leads_on(stray: Link, lines: list[Link]) -> bool:
    """Whether it is an equation by itself, and the working goes straight on from it without ruling it out."""
    chain = stray.chain
    following = min((each for each in lines if each.order > stray.order), key=lambda each: each.order)
    between = chain.field.visible[chain.end : following.chain.start]
    is_near = following.chain.field is chain.field and len(between) <= _FARTHEST
    return len(chain.sides) == 2 and is_near and not _RULES_OUT.search(between)


def _is_listed_after(first: Value, second: Value) -> bool:
    """`x = 2 or x = 3`."""
    one, other = first.link.chain, second.link.chain
    return one.field is other.field and bool(_OR.fullmatch(one.field.visible, one.end, other.start))


def _has_units(link: Link) -> bool:
    return bool(link.left.units or link.right.units)


def _equations_in(unknown: str, last: Link, setting: Setting) -> dict[Link, Equation]:
    """In that unknown alone, in the card's order. A value is none."""
    equations: dict[Link, Equation] = {}
    for link in sorted(setting.neighbours_of(last), key=lambda link: link.order):
        if link.fate is Fate.OPEN and not link.is_approximate and len(link.letters) <= 3:
            with suppress(UnsupportedError):
                equation = equation_of(link, setting)
                if unknowns_in(equation) == {unknown} and len(equations) < _MOST_LINES:
                    equations[link] = equation
    return equations


def _is_isolated(stray: Link, lines: dict[Link, Equation], setting: Setting) -> bool:
    """A case that the card rules out still has a solution of the equation that it came from."""
    for other in (link for link in lines if link is not stray):
        examination = Examination(other, setting)
        examination.run(functions_for(other, setting), [lines[stray]])
        if examination.is_excused or not examination.failures:
            return False
    return True
