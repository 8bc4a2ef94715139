"""Puts the values that a back finds into the equations that its front asks to solve."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, product

from srmdeck.checks.formulas.engine.trees import UnsupportedError, label, name
from srmdeck.checks.formulas.engine.trial import Equation, Result
from srmdeck.checks.formulas.findings import shown
from srmdeck.checks.formulas.links import Fate, Link
from srmdeck.checks.formulas.setting import Setting
from srmdeck.checks.formulas.solving.roots import Fit, Value, equation_of, fit_of, solved_for, unknowns_in, values_in
from srmdeck.checks.record import Record, Ruling, wrong
from srmdeck.diagnostics import Rule, shorten
from srmdeck.judgements import Verdict
from srmdeck.maths.errors import ExhaustedError
from srmdeck.maths.printing import plain
from srmdeck.patterns import lazy_regex
from srmdeck.text.shapes import without_digits

SATISFIES = Ruling(Verdict.VERIFIED, "it satisfies the equation that it was found from")

_ASKS_TO_SOLVE = lazy_regex(
    r"\b(?:solve|roots?|solutions?)\b|(?:find|value of|what is)\s+\W{0,2}\\?\w+\W*(?:[.?]|if|such|for|given|when|$)",
    re.IGNORECASE,
)
_ASKS_ONLY_THAT = lazy_regex(
    r"solve\b(?:(?![a-z]{4}).|\\[a-z]+)*|.*(?:find|what is)(?: the value of)? \$?[a-z]\$?[.?]\s*",
    re.IGNORECASE | re.DOTALL,
)
_ASKS_MORE = lazy_regex(r"(?i)newton|iterat|bisect|estimate|(?:sum|product|number|axis) of|how many")
_LISTS = lazy_regex(r"\W*(?:text\W*|q?quad\W*)*(?:or|and)?\W*(?:q?quad\W*)?")
_MOST_VALUES = 12
_LONGEST_LIST = 100  # characters


def settle(link: Link, ruling: Ruling, record: Record) -> None:
    """Unless something has already decided it."""
    if not link.claim:
        record.add(link.chain.field, link.right.start, link.right.end, ruling)
    elif (earlier := record.of(link.claim)) is None or earlier.verdict is Verdict.STATED:
        record.rule(link.claim, ruling)
        link.fate = Fate.WRONG if ruling.verdict is Verdict.WRONG else link.fate


def written(equation: Equation) -> str:
    return shorten(f"{plain(equation.left)} = {plain(equation.right)}", 70)


def not_a_solution(values: Sequence[Value], equation: Equation, fit: Fit, setting: Setting) -> Ruling:
    assert fit.sample
    said = ", ".join(f"{plain(value.symbol)} = {plain(value.tree)}" for value in values)
    left, right = fit.sample.left[0], fit.sample.right[0]
    message = f"{shorten(said, 70)} does not satisfy {written(equation)}"
    if not any(value.unknowns for value in values):
        message += f": the sides are {shown(left, right)} and {shown(right, left)}"
    hint = solved_for(equation, values[0], setting) if len(values) == 1 else ""
    return wrong(Rule.WRONG_FORMULA, (values[-1].link.right.start, values[-1].link.right.end), message, hint)


def check(setting: Setting, record: Record) -> None:
    front = setting.card.front
    if front and setting.links[0].is_on_front and _asks_to_solve(without_digits(front.visible)):
        with suppress(ExhaustedError, UnsupportedError):
            _judge(setting, record)


@lru_cache(maxsize=1024)
def _asks_to_solve(question: bytes) -> bool:
    return bool(_ASKS_TO_SOLVE.search(text := question.decode())) and not _ASKS_MORE.search(text)


def _judge(setting: Setting, record: Record) -> None:
    """A value that fails may be a candidate that the card goes on to rule out."""
    asked = [link for link in setting.links if link.is_on_front and link.fate is not Fate.HOLDS]
    equations = [equation_of(link, setting) for link in asked[:_MOST_VALUES] if _is_to_be_solved(link, setting)]
    unknowns = set().union(*map(unknowns_in, equations))
    found = [value for link in setting.links if not link.is_premise for value in values_in(link, setting)]
    found = found or _bare_values(setting, unknowns)
    given = {label(each.left) for each in equations if not unknowns_in(Equation(each.right, each.right))}
    if any(value.key in given for value in found):
        return  # the back goes on to another case than the one that the front gives
    for candidates in _candidates(found, unknowns, setting):
        fits = [[(each, fit_of(each, values, setting)) for each in equations] for values in candidates]
        good = [all(fit.result is Result.HOLDS for _, fit in tried) for tried in fits]
        may_be_good = any(all(fit.result is not Result.FAILS for _, fit in tried) for tried in fits)
        are_all_offered = any(good) and _are_all_there_is(found, setting)
        for values, tried, is_good in zip(candidates, fits, good, strict=True):
            failed = [(equation, fit) for equation, fit in tried if fit.result is Result.FAILS]
            if is_good:
                for link in dict.fromkeys(value.link for value in values):
                    settle(link, SATISFIES, record)
            elif (
                failed
                and not any(value.link.right.units for value in values)
                and (are_all_offered or (not may_be_good and values is candidates[-1]))
            ):
                settle(values[-1].link, not_a_solution(values, *failed[0], setting), record)


def _is_to_be_solved(link: Link, setting: Setting) -> bool:
    found = setting.definition_in(link) if link.fate is Fate.DEFINES else None
    return not link.is_approximate and not (found and found[1].parameters)


def _bare_values(setting: Setting, unknowns: set[str]) -> list[Value]:
    """A back such as `2, 3`, to a front that says only to solve one equation."""
    card = setting.card
    if len(unknowns) != 1 or not card.front or not card.backs or len(card.backs[0].visible) > _LONGEST_LIST:
        return []
    chains = card.formulas_in(card.backs[0]) if _ASKS_ONLY_THAT.fullmatch(card.front.visible) else []
    links = [Link(chain, chain.sides[0], chain.sides[0], len(setting.links)) for chain in chains]
    values = [Value(link, name(*unknowns), tree) for link in links if (tree := link.right.closed)]
    is_asked = card.front.visible.lower().startswith("solve") or card.front.visible.rstrip("$.? \n").endswith(
        tuple(unknowns)
    )
    is_plain = is_asked and all(not chain.relations and not chain.sides[0].units for chain in chains)
    return values if is_plain and len(values) == len(chains) and _are_all_there_is(values, setting) else []


def _candidates(found: list[Value], unknowns: set[str], setting: Setting) -> Iterator[list[list[Value]]]:
    """Sets of values that leave no unknown, or one formula that solves for a symbol in terms of the others."""
    by_unknown = {key: [each for each in found if each.key == key] for key in sorted(unknowns)}
    numeric = [[each for each in values if not each.unknowns][-_MOST_VALUES:] for values in by_unknown.values()]
    if numeric and all(numeric):
        if len(numeric) == 1 or all(len(values) == 1 for values in numeric):
            yield [list(values) for values in product(*numeric)]
        return
    front = setting.card.front
    for key, values in by_unknown.items():
        is_wanted = front and re.search(rf"\bfor \W{{0,3}}{re.escape(key)}\b", front.visible)
        if is_wanted and values and values[-1].unknowns == unknowns - {key}:
            yield [values[-1:]]


def _are_all_there_is(values: list[Value], setting: Setting) -> bool:
    """`x = 2 or x = 4`, with nothing after it and no working before it that either could have come from."""
    chains = list(dict.fromkeys(value.link.chain for value in values))
    if not chains or any(link.chain not in chains for link in setting.links if not link.is_on_front):
        return False
    text = chains[0].field.visible
    gaps = [text[one.end : other.start] for one, other in pairwise(chains)]
    return all(map(_LISTS.fullmatch, [*gaps, text[chains[-1].end :]]))
