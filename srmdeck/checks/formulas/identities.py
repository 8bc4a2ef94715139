"""Judges the equalities between a card's formulas: first by themselves and by definitions, then by its equations."""

from collections.abc import Iterator
from contextlib import suppress

from srmdeck.checks.formulas.engine.definitions import Definitions
from srmdeck.checks.formulas.engine.trees import UnsupportedError, is_a_copy, label, shape, symbols
from srmdeck.checks.formulas.engine.trial import Equation, Result, Trial
from srmdeck.checks.formulas.evidence import evidence_in, has_operator
from srmdeck.checks.formulas.examination import Attempt, Examination
from srmdeck.checks.formulas.findings import false_formula
from srmdeck.checks.formulas.links import Fate, Link, letters_of
from srmdeck.checks.formulas.setting import Setting
from srmdeck.checks.record import Ruling, stated, unchecked
from srmdeck.claims.sides import Side
from srmdeck.judgements import Verdict
from srmdeck.maths.errors import ExhaustedError
from srmdeck.maths.estimate import estimate
from srmdeck.maths.tree import Node, called

_MOST_CONDITIONS = 4
_RESTATED = stated("it restates a definition")
_ONLY_SOMETIMES = {
    Result.HOLDS: "it holds under a condition that the card does not state",
    Result.PARTLY: "it holds for some values of its symbols, and not for others",
    Result.ROUGHLY: "it holds only roughly",
}


def by_itself(examination: Examination) -> Ruling | None:
    """The ruling, if it holds whatever its symbols are, or once definitions are put in."""
    link, held = examination.link, None
    for definitions in _definitions_to_try(link, examination.setting):
        for expansion in examination.expansions(definitions):
            # Plain arithmetic agrees with itself, and needs no trial.
            if expansion.used and estimate(expansion.sides.left) and _restates(expansion.typed, expansion.sides):
                link.fate = Fate.HOLDS
                return _RESTATED
            if attempt := examination.tried(expansion):
                held = attempt
                break
        if held and held.proves:
            break
    if not held or not held.proves:
        return None
    link.fate = Fate.HOLDS
    return _RESTATED if held.definitions and _restates(held.typed, held.trial.sides) else _verified(held)


def _definitions_to_try(link: Link, setting: Setting) -> Iterator[Definitions]:
    """None, then the formulas, then the values too."""
    is_a_value = bool(
        link.right.closed and not link.right.givens and link.left.symbol and setting.has_defined(link.left)
    )
    if not is_a_value:
        yield {}
    definitions = setting.definitions_for(link)
    symbolic = {key: each for key, each in definitions.items() if not each.is_value}
    values = definitions.keys() - symbolic.keys()
    if symbolic and not (is_a_value and values):
        yield symbolic
    # Two formulas in x that agree at the card's value of x are not thereby equal.
    if values and values.isdisjoint(letters_of(link.left.outline) & letters_of(link.right.outline)):
        yield definitions


def _restates(typed: Equation, sides: Equation) -> bool:
    is_named = any(all(map(label, called(side, "apply") or (side,))) for side in typed)
    return is_named and (is_a_copy(*sides) or shape(sides.left) == shape(sides.right))


def _verified(attempt: Attempt) -> Ruling:
    trial = attempt.trial
    reason = "both sides agree at random values" if trial.symbols else "both sides have the same value"
    given = [definition.text for definition in attempt.definitions.values()]
    given += ["the card's equations"] * bool(trial.premises.equations)
    given += ["independence"] * (trial.reading.independent and bool(trial.survey.random))
    return Ruling(Verdict.VERIFIED, reason + (f", given {', '.join(dict.fromkeys(given))}" if given else ""))


def is_still_to_work_out(shown: Node, wanted: Node) -> bool:
    """Whether a formula has a derivative, a sum or a mean that the one wanted has not, or is a mere name for it."""
    shown_is_a_name, wanted_is_a_name = (bool(label(each) or called(each, "apply")) for each in (shown, wanted))
    return has_operator(shown) > has_operator(wanted) or shown_is_a_name > wanted_is_a_name


def agree(left: Side, right: Side, beside: Examination) -> bool:
    """Whether two sides of a chain that are not neighbours are equal."""
    examination = Examination(Link(beside.link.chain, left, right, beside.link.order), beside.setting)
    return by_itself(examination) is not None


def conditions_among(links: list[Link], setting: Setting) -> list[Equation]:
    conditions = []
    for link in links[:_MOST_CONDITIONS]:
        with suppress(UnsupportedError):
            conditions.append(link.typed(setting.card.conventions, setting.functions))
    return conditions


def by_premises(examination: Examination) -> Ruling | None:
    """The ruling, if it follows from the equations that the card or its deck lays down, and is not one of them."""
    link, setting = examination.link, examination.setting
    if link.is_premise or not (link.order or setting.deck_conditions):
        return None
    earlier = [each for each in setting.neighbours_of(link) if each.order < link.order and each.fate is Fate.OPEN]
    premises = [each for each in earlier if each.is_premise and not each.is_approximate]
    from_deck = [each for each in setting.deck_conditions if link.letters & {*symbols(each.left), *symbols(each.right)}]
    if not (conditions := conditions_among(premises, setting) + from_deck[:_MOST_CONDITIONS]):
        return None
    held = examination.run(setting.definitions_for(link), conditions)
    if not held or not held.proves:
        return None
    if any({shape(each.left), shape(each.right)} == set(map(shape, held.typed)) for each in conditions):
        return stated("it restates an equation of the card")
    return _verified(held)


def as_a_mistake(examination: Examination, span: tuple[int, int], was_asked: bool = False) -> Ruling | None:
    """The ruling on a link that has not been shown to hold."""
    link = examination.link
    is_unsure = any(side.units or side.parsed.notes.doubtful for side in (link.left, link.right))
    evidence = None if is_unsure or examination.setting.is_modular(link) else evidence_in(examination, was_asked)
    if evidence and not _has_an_excuse(examination, evidence.attempt):
        link.fate = Fate.WRONG
        if evidence.slip and not examination.setting.is_first_to_blame(link, evidence.slip.old):
            return stated("it is right once the mistake before it is mended")
        return false_formula(evidence, span)
    plain = [
        each for each in examination.attempts if not each.trial.premises.equations and not each.trial.reading.formal
    ]
    results = {each.result for each in plain}
    if (
        results == {Result.UNDECIDED}
        and not any(each.trial.symbols for each in plain)
        and has_operator(plain[0].typed.left)
    ):
        return unchecked(span, "its value cannot be found reliably")
    return next((stated(reason) for result, reason in _ONLY_SOMETIMES.items() if result in results), None)


def _has_an_excuse(examination: Examination, attempt: Attempt) -> bool:
    """Whether it holds wherever some other equation of the card does, or at a value that the card goes on to find."""
    link, setting = examination.link, examination.setting
    if not attempt.trial.symbols:
        return False
    has_zero = any(side.number and not side.number.value for side in link.chain.sides)
    if has_zero and all(each.text == "=" for each in link.chain.relations) and _is_a_multiple(attempt.trial):
        return True  # `0 = -2x + 4 = x - 2`
    others = [
        each for each in setting.neighbours_of(link) if link.left is not each.right and link.right is not each.left
    ]
    others = [each for each in others if not any(token.kind in ("int", "lim") for token in each.tokens)]
    earlier = [each for each in others if each.order < link.order and each.fate is Fate.OPEN]
    found_later = [
        each for each in others if each.order > link.order and each.right.closed and len(link.chain.sides) == 2
    ]
    # An equation with a further unknown says nothing by itself about the symbols of this link.
    singly = [[each] for each in earlier + found_later if each.letters <= link.letters][: 2 * _MOST_CONDITIONS]
    with suppress(ExhaustedError):
        for links in singly + [earlier] * (len(earlier) > 1):
            held = examination.run(attempt.definitions, conditions_among(links, setting))
            # A wrong factorisation is still zero at one of the roots.
            if held and (links[0] in found_later or any(abs(each.left[0]) > 1e-6 for each in held.trial.agreements)):
                return True
    return False


def _is_a_multiple(trial: Trial) -> bool:
    ratios = [sample.left[0] / sample.right[0] for sample in trial.failures if sample.right[0] and sample.left[0]]
    return len(ratios) > 1 and all(abs(ratio - ratios[0]) < 1e-6 * abs(ratio) for ratio in ratios)
