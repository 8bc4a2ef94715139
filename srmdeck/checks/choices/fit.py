"""Holds the marked choice against the results of the working."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from srmdeck.checks.arithmetic.judge import ruling_on
from srmdeck.checks.arithmetic.matching import last_place, real
from srmdeck.checks.choices.offers import Offer, Question, question_of
from srmdeck.checks.record import Record, Result, Ruling, unchecked, wrong
from srmdeck.claims import clauses
from srmdeck.claims.card import ReadCard
from srmdeck.diagnostics import Rule, TextError
from srmdeck.judgements import Verdict
from srmdeck.maths.rounding import brief
from srmdeck.maths.tree import called
from srmdeck.maths.values import settle
from srmdeck.patterns import lazy_regex
from srmdeck.text.numerals import Number, typed_numbers

_ASIDE = lazy_regex(
    r"\b(?:choice|option|mistake|error|forget\w*|not|instead|check\w*|wrong\w*|would|if)\b", re.IGNORECASE
)
_A_STEP_IN_WORDS = lazy_regex(
    r"\b(?:root|square (?:it|this)|hal[fv]e?|double|twice|divided?|multiply|subtract|add|split|reciprocal|complement"
    r"|in (?:two|three|four))\b",
    re.IGNORECASE,
)
_CLOSEST = frozenset({"closest", "nearest", "approximately"})
_ASKS_WHICH_HOLDS = frozenset({"true", "correct", "holds"})
_ONLY_MARKUP = lazy_regex(r"(?:[\s$*.}]|\\[()\[\]])*")
_COMPARES = frozenset(("lowest highest smallest largest best least most minimum maximum").split())
_ROUNDS = frozenset({"up", "down", "whole", "many"})
_SAME = Fraction(1, 200)
_NEAR = Fraction(1, 4)
_LAST_RESULTS = 30


class _Outcome(NamedTuple):
    """One result of the working."""

    value: Fraction
    shown: Fraction
    is_an_aside: bool
    """Whether it may explain a wrong choice, or check the answer."""
    goes_on_in_words: bool


def check(card: ReadCard, record: Record) -> None:
    if card.false_paths:
        _check_marked_false(card, record)
    question = question_of(card, record)
    if not question or not (question.marked.bounds or (question.marked.value and not _is_several(question.marked))):
        return
    values = {offer.letter: value for offer in question.offers if (value := _value(offer, record)) is not None}
    results = sorted([*record.results, *_last_formula(card, record)], key=lambda result: result.number.start)
    outcomes = [each for result in results[-_LAST_RESULTS:] if (each := _outcome(result, card, record))]
    if second := _second_right_choice(question, values, outcomes):
        message = f"choice {second.letter} is as right as choice {question.marked.letter}"
        # A finding on the front is only a warning, so a typed choice is reported where the back names its letter.
        field, span = (question.field, question.span) if second.field is card.front else (second.field, second.span)
        record.add(field, *span, wrong(Rule.WRONG_CHOICE, span, message, "change one, so that only one is right"))
    elif ruling := _ruling(question, values, outcomes, card):
        record.add(question.field, *question.span, ruling)


def _check_marked_false(card: ReadCard, record: Record) -> None:
    """A wrong choice or a false statement that is nothing but a calculation must not be a right one."""
    is_reversed = any(option.holds and option.text.path in card.false_paths for option in record.subject.options)
    right_ones = [option.text for option in record.subject.options if option.holds and option.text.path[0] == "choices"]
    # Among workings that are all sound, the right choice is the one that answers the question.
    asks_which_holds = not right_ones or not _ASKS_WHICH_HOLDS.isdisjoint(card.words)
    for claim in card.claims if asks_which_holds and not is_reversed else ():
        chain, text = claim.chain, claim.field.visible
        if claim.field.path not in card.false_paths or len(chain.relations) > 1 or not claim.sources:
            continue
        if _ONLY_MARKUP.fullmatch(text[: chain.start] + text[chain.end :]) and not claim.left.givens:
            ruling = ruling_on(claim, card, record)
            if ruling.verdict is Verdict.VERIFIED:
                record.rule(claim, wrong(Rule.WRONG_CHOICE, claim.span, "this is marked as false, but it holds"))


def _is_several(offer: Offer) -> bool:
    return bool(offer.value and called(offer.value.closed, "list"))


def _value(offer: Offer, record: Record) -> Fraction | None:
    with suppress(TextError):
        if offer.value and (tree := offer.value.closed):
            return settle(real(record.evaluate(tree), tree))
    return None


def _last_formula(card: ReadCard, record: Record) -> Iterator[Result]:
    """A working may end in a fraction or a root rather than a decimal."""
    claim = next((each for each in reversed(card.claims) if each.field in card.backs and each in record.rulings), None)
    tree = claim and claim.relation.text in "=≈" and not claim.right.number and claim.right.closed
    with suppress(TextError):
        if claim and tree:
            value = settle(real(record.evaluate(tree), tree))
            yield Result(claim.field, Number(value, claim.right.start, claim.right.end), tree)


def _outcome(result: Result, card: ReadCard, record: Record) -> _Outcome | None:
    with suppress(TextError):
        if result.field in card.backs:
            sentence = clauses.before(result.field, result.number.start) + clauses.after(
                result.field, result.number.end
            )
            value = settle(real(record.evaluate(result.formula), result.formula))
            goes_on = _A_STEP_IN_WORDS.search(result.field.visible, result.number.end, result.number.end + 200)
            return _Outcome(value, result.number.value, bool(_ASIDE.search(sentence)), bool(goes_on))
    return None


def _fits(offer: Offer, values: dict[str, Fraction], outcome: _Outcome) -> bool:
    if offer.bounds:
        return all(bound.admits(outcome.value) for bound in offer.bounds)
    if offer.letter not in values or not offer.value:
        return False
    value, number = values[offer.letter], offer.value.number
    slack = last_place(number, approximate=True) / 2 if number else abs(value) / 10**9
    distance = abs(outcome.value - value)
    gap = min(distance, abs(outcome.shown - value))
    rounds_to_it = gap < slack or (gap == slack and abs(value) > abs(outcome.value))
    return value == outcome.shown or (
        rounds_to_it and all(distance <= abs(outcome.value - other) for other in values.values())
    )


def _second_right_choice(question: Question, values: dict[str, Fraction], outcomes: list[_Outcome]) -> Offer | None:
    marked = question.marked
    final = next((each for each in reversed(outcomes) if _fits(marked, values, each)), None)
    for offer in question.offers:
        if offer is marked or (offer.value and marked.value and offer.value.units != marked.value.units):
            continue
        value, number = values.get(offer.letter), offer.value and offer.value.number
        is_equal = value is not None and value == values.get(marked.letter)
        also_rounds = (
            final and number and abs(final.value - number.value) <= min(number.unit / 2, _SAME * abs(final.value))
        )
        if is_equal or also_rounds or (final and offer.bounds and marked.bounds and _fits(offer, values, final)):
            return offer
    return None


def _ruling(question: Question, values: dict[str, Fraction], outcomes: list[_Outcome], card: ReadCard) -> Ruling | None:
    marked = question.marked
    fitting = [(each, offer) for each in outcomes for offer in question.offers if _fits(offer, values, each)]
    if not fitting and outcomes and values and not _CLOSEST.isdisjoint(card.words):
        nearest = min(values, key=lambda letter: abs(values[letter] - outcomes[-1].value))
        fitting = [(outcomes[-1], offer) for offer in question.offers if offer.letter == nearest]
    in_the_main = [(each, offer) for each, offer in fitting if not each.is_an_aside or offer is marked] or fitting
    if in_the_main and in_the_main[-1][1] is marked:
        return Ruling(Verdict.VERIFIED, f"the working gives {brief(in_the_main[-1][0].value)}, which is this choice")
    # The last step may be done in words, as in "so 3 are left".
    after_the_working = [abs(each.value) for back in card.backs for each in typed_numbers(back.visible)][-1:]
    if not outcomes or abs(values.get(marked.letter, Fraction(-1, 7))) in after_the_working:
        return None
    value = values.get(marked.letter)
    if (
        value is not None
        and value.denominator == 1
        and abs(value - outcomes[-1].value) < 1
        and not _ROUNDS.isdisjoint(card.words)
    ):
        return None
    if any(offer is marked for _, offer in in_the_main) and not _COMPARES.isdisjoint(card.words):
        return None  # several candidates are worked out, and words pick among them
    if outcomes[-1].goes_on_in_words:
        return unchecked(question.span, "the last step is done in words", "finish the working")
    if in_the_main and (in_the_main[-1][0] is outcomes[-1] or not marked.bounds):
        outcome, offer = in_the_main[-1]
        message = f"the working gives {brief(outcome.value)}, which is choice {offer.letter}, not {marked.letter}"
        return wrong(
            Rule.WRONG_CHOICE,
            question.span,
            message,
            "mend the letter, or finish the working",
            f"should be {offer.letter}",
        )
    last = outcomes[-1].value
    if value is not None and abs(last - value) < _NEAR * abs(last) and not outcomes[-1].is_an_aside:
        message = f"the working gives {brief(last)}, and choice {marked.letter} is {brief(value)}"
        return wrong(Rule.WRONG_CHOICE, question.span, message, "mend the choice, or finish the working")
    return unchecked(question.span, f"the working does not reach choice {marked.letter}", "finish the working")
