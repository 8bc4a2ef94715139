"""What holds on every card of a deck: its `define`, and the usual symbols of interest theory."""

from functools import lru_cache
from typing import NamedTuple

from srmdeck.checks.formulas.engine.definitions import Definition, Definitions, defined_by
from srmdeck.checks.formulas.engine.trees import names_of
from srmdeck.checks.formulas.engine.trial import Equation
from srmdeck.checks.formulas.notations import deck_equations

_INTEREST_THEORY = ("v = 1/(1+i)", "d = i/(1+i)", "δ = ln(1+i)")


class DeckDefinitions(NamedTuple):
    definitions: Definitions
    conditions: list[Equation]
    """The equations that define no symbol."""
    functions: frozenset[str]
    initials: frozenset[str]
    """The first letters of what is defined."""
    letters: frozenset[str]
    """Those that the definitions are made of."""


@lru_cache(maxsize=64)
def deck_definitions(own: tuple[str, ...], is_about_interest: bool) -> DeckDefinitions:
    define, firm = own + (_INTEREST_THEORY if is_about_interest else ()), own + _INTEREST_THEORY[:1]
    definitions, conditions, functions = {}, [], []
    for text, equation in reversed(list(zip(define, deck_equations(define), strict=True))):
        if equation and (found := defined_by(*equation)):
            key, parameters, body = found
            definitions[key] = Definition(parameters, body, text in firm, text)
            functions += [key[:-1]] if parameters and key[-1] == "(" else []
        elif equation:
            conditions.append(equation)
    letters = frozenset(letter for each in definitions.values() for letter in names_of(each.body))
    initials = frozenset(key[0] for key in definitions)
    return DeckDefinitions(definitions, conditions, frozenset(functions), initials, letters)
