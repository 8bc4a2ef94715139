"""Tests steps such as `3x + 5 = 20 ⟹ 3x = 15`, and `1000 = 400a, so a = 2.5`."""

import re
from contextlib import suppress

from srmdeck.checks.formulas.engine.trees import UnsupportedError, shape
from srmdeck.checks.formulas.engine.trial import Equation, Result
from srmdeck.checks.formulas.examination import Examination
from srmdeck.checks.formulas.findings import shown
from srmdeck.checks.formulas.identities import conditions_among
from srmdeck.checks.formulas.links import UNPROVED, Fate, Link
from srmdeck.checks.formulas.setting import Setting
from srmdeck.checks.formulas.solving.roots import Value, equation_of, fit_of, functions_for, unknowns_in, values_in
from srmdeck.checks.formulas.solving.solutions import SATISFIES, not_a_solution, settle, written
from srmdeck.checks.record import Record, Ruling, wrong
from srmdeck.diagnostics import Rule, shorten
from srmdeck.judgements import Verdict
from srmdeck.maths.errors import ExhaustedError
from srmdeck.patterns import lazy_regex

_ARROW = lazy_regex(r"implies|iff|therefore|(?:Long|Left|Right)\w*arrow|[⇒⟹⇔∴]|<?==?>")
_CONSEQUENCE = lazy_regex(
    r"\W*(?:text\W*)?(?:and )?(?:so|thus|hence|therefore|(?:which )?(?:gives|giving|yields))\W*", re.IGNORECASE
)
_FOLLOWS = Ruling(Verdict.VERIFIED, "it follows from the equation before it")
_MOST_OTHERS = 12


def check(setting: Setting, record: Record) -> None:
    links, first = setting.links, 0
    for link in links:
        if link.chain is links[first].chain:
            continue
        earlier, first = links[first : link.order], link.order
        if _is_a_step(earlier, link) and (
            sources := [e for e in earlier if e.fate in UNPROVED and not e.is_approximate]
        ):
            setting.renewed_budget()
            with suppress(ExhaustedError, UnsupportedError):
                if ruling := _ruling(sources[-1], link, setting):
                    settle(link, ruling, record)


def _is_a_step(earlier: list[Link], link: Link) -> bool:
    before, chain = earlier[0].chain, link.chain
    if link.fate not in UNPROVED:
        return False
    if chain.field is not before.field:
        is_asked = earlier[0].order == 0 and link.fate is Fate.OPEN and earlier[0].word_before == "solve"
        return is_asked and not any(map(str.isalnum, chain.field.visible[: chain.start]))
    is_joined = (chain.lead and _ARROW.fullmatch(chain.lead)) or _CONSEQUENCE.fullmatch(
        chain.field.visible, before.end, chain.start
    )
    return bool(is_joined) and link.is_asserted and all(each.fate is not Fate.WRONG for each in earlier)


def _ruling(source: Link, link: Link, setting: Setting) -> Ruling | None:
    equation, step = equation_of(source, setting), equation_of(link, setting)
    unknowns = unknowns_in(step)
    if not unknowns or unknowns != unknowns_in(equation) or set(map(shape, step)) == set(map(shape, equation)):
        return None
    others = [each for each in setting.neighbours_of(link) if each.order < link.order and each is not source]
    is_arrow = bool(_ARROW.fullmatch(link.chain.lead))
    # With several unknowns, a step may well use another equation too.
    is_sure = not link.is_on_front and (len(unknowns) == 1 or (is_arrow and not others))
    is_sure &= not any(each.left.units or each.right.units for each in (source, link))
    if len(unknowns) == 1 and (values := [value for value in values_in(link, setting) if not value.unknowns]):
        return None if any(values_in(source, setting)) else _on_values(values, equation, others, is_sure, setting)
    forward = Examination(link, setting)
    if (held := forward.run(functions_for(link, setting), [equation])) and held.proves:
        return _FOLLOWS
    if any(attempt.result is Result.PARTLY for attempt in forward.attempts) and len(unknowns) == 1:
        return _on_other_roots(source, forward, equation, step) if is_sure and not others else None
    if not is_sure or not (is_arrow or not others) or link.is_approximate or not forward.failures:
        return None
    backward = Examination(source, setting)
    backward.run(functions_for(link, setting), [step])
    for condition in conditions_among(others, setting):
        forward.run({}, [condition])
    if forward.is_excused or backward.is_excused or not backward.failures:
        return None
    return _does_not_follow(forward, equation, step)


def _on_other_roots(source: Link, forward: Examination, equation: Equation, step: Equation) -> Ruling | None:
    """A step may take up one root of several, and may bring in a new one, but cannot do both."""
    backward = Examination(source, forward.setting)
    backward.run(functions_for(source, forward.setting), [step])
    is_periodic = not forward.attempts[0].trial.survey.functions.isdisjoint(("sin", "cos", "tan"))
    is_changed = all(attempt.result is Result.PARTLY for attempt in (*forward.attempts[:1], *backward.attempts))
    return _does_not_follow(forward, equation, step) if backward.attempts and is_changed and not is_periodic else None


def _does_not_follow(forward: Examination, equation: Equation, step: Equation) -> Ruling:
    world = next(attempt.trial.failures[0].world for attempt in forward.attempts if attempt.trial.failures)
    at = ", ".join(f"{key} = {shown(value)}" for key, value in world.items() if isinstance(value, float | complex))
    message = f"{written(step)} does not follow from {written(equation)}: it fails at {shorten(at, 60)}"
    return wrong(Rule.WRONG_FORMULA, (forward.link.left.start, forward.link.right.end), message)


def _on_values(
    values: list[Value], equation: Equation, others: list[Link], is_sure: bool, setting: Setting
) -> Ruling | None:
    fits = [fit_of(equation, [value], setting) for value in values]
    if all(fit.result is Result.HOLDS for fit in fits):
        return SATISFIES
    if not is_sure or fits[0].result is not Result.FAILS:
        return None
    # After `x - 2 = 0 or x + 3 = 0`, a value need not come from the equation just before it.
    for other in (equation_of(link, setting) for link in others[:_MOST_OTHERS]):
        if unknowns_in(other) == {values[0].key} and fit_of(other, values[:1], setting).result is not Result.FAILS:
            return None
    return not_a_solution(values[:1], equation, fits[0], setting)
