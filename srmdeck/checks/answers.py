"""Checks `answer` and `typed`: the author's own statements of what the back should say."""

import re
from functools import lru_cache

from srmdeck.checks.arithmetic.blame import blamed
from srmdeck.checks.arithmetic.matching import Matcher
from srmdeck.checks.formulas.answers import WrittenAnswer
from srmdeck.checks.record import Record, Result, Ruling
from srmdeck.claims.card import ReadCard
from srmdeck.deck import Answer
from srmdeck.diagnostics import Finding, Rule, TextError, shorten
from srmdeck.expand.inputs import CardError
from srmdeck.expand.scope import unknown_names
from srmdeck.expand.variant import Variant
from srmdeck.judgements import Verdict
from srmdeck.maths.expressions import parse_expression
from srmdeck.maths.tree import Constant, Node, Number
from srmdeck.maths.values import Exact, equal, is_number
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field
from srmdeck.text.numerals import lone_number, typed_numbers

_EQUALS = lazy_regex(r"(?<![<>=!])[=≈](?!=)(?=[^=≈)]*$)")
_FRACTION = lazy_regex(r"\\[dt]?frac\s*(?:\{(\d+)\}|(\d))\s*(?:\{(\d+)\}|(\d))")
_MARKUP = lazy_regex(r"\\[A-Za-z]+\{|[\s*_`$\\{}]")
_HOLDS = Ruling(Verdict.VERIFIED, "the answer holds at the digits shown")


def check(card: ReadCard, record: Record) -> None:
    variant = record.subject.variant
    if not variant or (("answer", 0) not in variant.texts and ("typed",) not in variant.texts):
        return
    for path, source in variant.texts.items():
        if path[0] not in ("typed", "answer"):
            continue
        field = Field(path, source)
        backs = card.backs + [option.text for option in record.subject.options if option.holds]
        if path[0] == "answer":
            record.add(field, 0, len(field.text), _ruling(field, card, variant, backs, record))
        elif backs and not _shows_text(backs, field.text):
            message = f"the back does not show the typed answer `{shorten(field.text)}`"
            place = (0, len(field.text))
            record.remarks.append(
                field.locate(Finding(Rule.ANSWER_NOT_SHOWN, message, (), place, "make the two agree"))
            )


def _ruling(field: Field, card: ReadCard, variant: Variant, backs: list[Field], record: Record) -> Ruling:
    try:
        return _judged(field, card, variant, backs, record)
    except TextError as error:
        return Ruling(Verdict.UNCHECKED, error.message, error.finding(()))
    except CardError as error:
        is_here = error.finding.path == field.path
        return Ruling(
            Verdict.UNCHECKED, error.finding.message, error.finding._replace(path=()) if is_here else error.finding
        )


def _judged(field: Field, card: ReadCard, variant: Variant, backs: list[Field], record: Record) -> Ruling:
    if not (ending := _ending(field.text)):
        answer, ruling = WrittenAnswer(field, card, variant.scope).judged(backs)
        record.answers.append(answer)
        return ruling
    end, number, answer = ending
    formula = _calculation(field, card, variant, end)
    value = variant.scope.evaluate(field.path, formula)
    if not is_number(value):
        raise TextError(Rule.BAD_EXPRESSION, "this does not give one number", formula.start, formula.end)
    record.answers.append(answer)
    record.inputs.append(formula)
    places = _places_shown(backs, number, answer.value)
    record.results += [Result(back, shown, Constant(value, 0, 0)) for back, shown in places]
    # The author says how many digits to show, so even one digit is a rounding here.
    mismatch = Matcher(lambda _: value, "≈" in field.text, any_digits=True).match(formula, number)
    # `sig(2)` writes zeros that are not digits.
    if mismatch and not any(shown == answer.value and equal(full, value) for shown, full in variant.printed):
        return blamed(mismatch, record)
    if backs and not places:
        message, hint = f"the back does not show the answer {answer.value}", "show it on the back with the same digits"
        return _HOLDS._replace(finding=Finding(Rule.ANSWER_NOT_SHOWN, message, (), (number.start, number.end), hint))
    return _HOLDS


def _ending(text: str) -> tuple[int, Number, Answer] | None:
    """Where the calculation ends, and the number after it. None if the result is not one number."""
    equals = _EQUALS.search(text)
    typed = text[equals.end() :].strip().removesuffix("$") if equals else ""
    if not equals or not (number := lone_number(typed.replace("\\%", "%").replace("$", ""))):
        return None
    start = text.index(typed, equals.end())
    answer = Answer(text[: equals.start()].strip(), typed)
    return equals.start(), number._replace(start=start, end=start + len(typed)), answer


def _calculation(field: Field, card: ReadCard, variant: Variant, end: int) -> Node:
    """An expression or, failing that, whatever the audit can read on a card."""
    try:
        formula = parse_expression(field.text, 0, end)
        if unknown := next(unknown_names(field.path, formula, variant.scope.names), None):
            raise CardError(unknown)
    except (TextError, CardError):
        if read := WrittenAnswer(field, card, variant.scope).calculation(end):
            return read
        raise
    return formula


def _places_shown(backs: list[Field], number: Number, typed: str) -> list[tuple[Field, Number]]:
    """Where the back shows the number, to the same digits."""
    if "/" in typed:
        written = (_FRACTION.sub(r"\1\2/\3\4", back.visible).replace(" ", "") for back in backs)
        pattern = re.compile(rf"(?<![\d.]){re.escape(typed.replace('−', '-'))}(?!\d|\.\d)")
        return [(backs[0], number._replace(start=0, end=0))] if any(map(pattern.search, written)) else []
    wanted = (number.value, number.unit)
    return [(back, shown) for back in backs for shown in _numbers_by_digits(back.visible).get(wanted, ())[:2]]


@lru_cache(maxsize=2)
def _numbers_by_digits(text: str) -> dict[tuple[Exact, Exact], list[Number]]:
    numbers: dict[tuple[Exact, Exact], list[Number]] = {}
    for number in typed_numbers(text):
        numbers.setdefault((number.value, number.unit), []).append(number)
    return numbers


def _shows_text(backs: list[Field], typed: str) -> bool:
    if number := lone_number(typed):
        return bool(_places_shown(backs, number, typed))
    wanted = _MARKUP.sub("", typed).casefold()
    return any(typed in back.visible or wanted in _MARKUP.sub("", back.visible).casefold() for back in backs)
