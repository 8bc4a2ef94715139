"""Says whether Anki's MathJax would draw a formula as its author meant, and mends it where the meaning is clear.

It errs towards accepting: a formula that defines commands, or uses one with a syntax of its own, is only checked for
balance.
"""

from bisect import bisect_right
from collections.abc import Collection
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from srmdeck.diagnostics import Edit, TextError
from srmdeck.patterns import lazy_regex
from srmdeck.text import tex
from srmdeck.text.mathjax.cursor import Setting, error, never_closed
from srmdeck.text.mathjax.reader import Reader
from srmdeck.text.rewrite import apply_edits, outermost
from srmdeck.text.shapes import without_digits
from srmdeck.text.shorthands import SHORTHANDS as SHORTHANDS

OWN_RULES = lazy_regex(
    r"\\(?:(?:def|let|(?:re)?new(?:command|environment|tagform)|Declare\w+|Newextarrow|verb"
    r"|(?:up|left)?root|buildrel|toggle|adjustlimits)(?![A-Za-z])"
    r"|require\s*\{(?:physics|colorv2|setoptions|bussproofs|textmacros)\})"
)
_SCRIPTABLE = lazy_regex(r"\\(?:href|style|class|cssId|mmlToken)\b|\\unicode(?=\s*\[[^\]\[]*[;:])")
_TAKES_WORDS = "t(?:ext|ag)|clap|(?:[fhm]|frame|f?color)box"
may_leave_maths = lazy_regex(rf"\\(?:{_TAKES_WORDS}|ce\b|pu\b)").search
may_need_repair = lazy_regex(rf"\\(?:{_TAKES_WORDS}|\\|newline|begin)").search
"""Quick tests, which spare most texts a survey."""


class Survey(NamedTuple):
    """Offsets are into the formula."""

    problems: tuple[TextError, ...] = ()
    repairs: tuple[Edit, ...] = ()
    settings: tuple[tuple[int, Setting], ...] = ()
    arguments: Collection[int] = ()

    def setting_at(self, position: int) -> Setting:
        index = bisect_right(self.settings, position, key=itemgetter(0))
        return self.settings[index - 1][1] if index else Setting.MATHS


def survey(formula: str) -> Survey:
    # Digits never decide anything, so the variants of a formula share one answer, unless a message may quote them.
    found = _survey(without_digits(formula))
    return _survey(formula.encode()) if found.problems else found


def latex_problems(formula: str) -> tuple[TextError, ...]:
    return survey(formula).problems


def drawable(formula: str) -> str:
    """The formula as MathJax needs it. Most come back as they are."""
    repairs = may_need_repair(formula) and survey(formula).repairs
    return apply_edits(formula, repairs) if repairs else formula


@lru_cache(maxsize=8192)
def _survey(encoded: bytes) -> Survey:
    formula = encoded.decode()
    if scriptable := _SCRIPTABLE.search(formula):
        message = f"`{scriptable[0]}` would let a card put its own links or styles into the page"
        return Survey((error(message, scriptable, "use a Markdown link, or `\\color`"),))
    if OWN_RULES.search(formula):
        return Survey(() if "\\verb" in formula else _unbalanced(formula))
    reader = Reader(formula)
    try:
        reader.read()
    except TextError as problem:
        reader.problems.append(problem.with_traceback(None))
    repairs = () if reader.problems else tuple(outermost(reader.repairs))
    return Survey(tuple(reader.problems), repairs, tuple(reader.settings), tuple(reader.arguments))


def _unbalanced(formula: str) -> tuple[TextError, ...]:
    openers = []
    for token in tex.tokens(formula):
        if token[0] == "{":
            openers.append(token)
        elif token[0] == "}":
            if not openers:
                return (error("this `}` closes nothing", token),)
            openers.pop()
    return (never_closed(openers[-1], "}"),) if openers else ()
