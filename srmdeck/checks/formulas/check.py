"""Runs the checks of formulas on one card."""

from collections.abc import Callable

from srmdeck.checks.formulas import choices, identities, questions, triage
from srmdeck.checks.formulas.examination import Examination
from srmdeck.checks.formulas.links import OPEN, UNPROVED, Fate, Link, links_in
from srmdeck.checks.formulas.notations import unreadable_definitions
from srmdeck.checks.formulas.setting import Setting
from srmdeck.checks.formulas.solving import derivations, moments, solutions, steps
from srmdeck.checks.record import Record, Ruling, stated, unchecked
from srmdeck.claims.card import ReadCard
from srmdeck.judgements import Verdict
from srmdeck.maths.errors import ExhaustedError


def check(card: ReadCard, record: Record) -> None:
    if record.subject.options:
        choices.check(card, record)
    if card.define and card.fields[0].path == ("description",):
        record.remarks += unreadable_definitions(card.define)
    links = links_in(card)
    question = questions.asked_of(card, len(links))
    if not links and not question:
        return
    setting = Setting(card, links)
    examinations = []
    for link in sorted(links, key=_is_not_after_where) if len(links) > 1 and "where" in card.words else links:
        if examination := _first_pass(link, setting, record):
            examinations.append(examination)
    for examination in examinations:
        if examination.link.fate in UNPROVED and _is_undecided(examination.link, record):
            _guarded(examination, record, _second_pass)
    if links and setting.is_ordinary_algebra and not setting.mentions_a_modulus:
        solutions.check(setting, record)
        # These hold one link against another.
        for solving in (steps.check, derivations.check, moments.check) if len(links) > 1 else ():
            solving(setting, record)
    if question:
        questions.check(question, setting, record)


def _is_not_after_where(link: Link) -> bool:
    """What follows `where` comes first, since the formula before it depends on it."""
    return link.word_before != "where"


def _is_undecided(link: Link, record: Record) -> bool:
    ruling = record.rulings.get(link.claim) if link.claim else None
    return ruling is None or ruling.verdict is Verdict.UNCHECKED or not (link.left.closed and link.right.closed)


def _first_pass(link: Link, setting: Setting, record: Record) -> Examination | None:
    """Verifies what holds, and notes what is defined. Gives the examination of a link that may need more."""
    head = triage.head_of(link)
    examination = None
    if not _is_undecided(link, record):
        link.fate = Fate.HOLDS
    elif link.is_asserted and setting.is_ordinary_algebra:
        if triage.needs_a_trial(link, setting, head):
            examination = Examination(link, setting)
            _guarded(examination, record, identities.by_itself)
        elif not head:
            examination = Examination(link, setting)
    if head and link.fate is OPEN and not link.is_approximate:
        setting.note_definition(link, head)
    return examination


def _second_pass(examination: Examination) -> Ruling | None:
    link = examination.link
    assert link.claim
    ruling = identities.by_premises(examination) if link.fate is Fate.OPEN else None
    if ruling or link.is_on_front or not examination.attempts:
        return ruling
    before = examination.setting.links[link.order - 1]
    if (
        before.fate is Fate.WRONG
        and before.right is link.left
        and identities.agree(before.left, link.right, examination)
    ):
        link.fate = Fate.HOLDS
        return stated("it is right once the mistake before it is mended")
    return identities.as_a_mistake(examination, (link.left.start, link.right.end))


def _guarded(examination: Examination, record: Record, judge: Callable[[Examination], Ruling | None]) -> None:
    link = examination.link
    assert link.claim
    examination.setting.renewed_budget()
    try:
        ruling = judge(examination)
    except ExhaustedError:
        ruling = None if link.letters else unchecked(link.claim.span, "it needs too much computing")
    except Exception as error:
        record.fail_on(link.claim, error)
        return
    # Arithmetic may have compared the right side with one further back.
    earlier = record.of(link.claim)
    is_open = not earlier or earlier.verdict in (Verdict.STATED, Verdict.UNCHECKED)
    if ruling and (is_open or (ruling.verdict is Verdict.WRONG and earlier and not earlier.finding)):
        record.rule(link.claim, ruling)
