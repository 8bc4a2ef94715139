"""The parser's rule for a known function and its arguments, with brackets or without."""

from typing import TYPE_CHECKING

from srmdeck.maths.functions import FUNCTIONS
from srmdeck.maths.notation import names
from srmdeck.maths.notation.cursor import UnreadableError
from srmdeck.maths.notation.readings import Ambiguity
from srmdeck.maths.notation.symbols import table_lookup
from srmdeck.maths.notation.tokens import ROUND_OR_SQUARE, Token, split_at
from srmdeck.maths.notation.vocabulary import INVERSES
from srmdeck.maths.tree import CIRCULAR, Name, Node, as_number, call, walk

if TYPE_CHECKING:
    from srmdeck.maths.notation.parser import Parser

_LOG_BASES = (None, 10, 2)


def function_call(parser: "Parser", name: Token) -> Node:
    if name.text == "gamma" and parser.peek(1).text != "(":
        return names.symbol(parser, name.as_kind("name", "Γ"))
    parser.position += 1
    function, base, power = name.text, None, None
    while (script := parser.peek()).kind in ("_", "^"):
        parser.position += 1
        if script.kind == "^":
            power = parser.exponent(script)
        elif function == "log":
            is_plain = script.end == parser.peek().start and parser.peek(1).kind == "("
            base = parser.inner(
                [parser.take()] if is_plain and parser.peek().kind == "number" else parser.take_argument()
            )
        else:
            raise UnreadableError
    parser.notes.read_digits |= power is not None
    if power and (exponent := as_number(power)) and exponent.value == -1:
        if function not in INVERSES:
            raise UnreadableError
        function, power = INVERSES[function], None
    degree_signs = parser.notes.degree_signs
    arguments = _function_arguments(parser, function)
    node = _applied(parser, function, arguments, base, parser.notes.degree_signs > degree_signs)
    node = node._replace(start=name.start, end=parser.last_end)
    return call("power", node, power) if power else node


def _function_arguments(parser: "Parser", function: str) -> list[Node]:
    opener = parser.peek()
    if opener.kind == "{" or (opener.kind == "(" and opener.text in ROUND_OR_SQUARE):
        powered = parser.tokens[parser.group_end()].kind in ("^", "!") and function not in ("max", "min")
        if not powered or not parser.notes.choose(Ambiguity.FUNCTION_REACH):
            return [parser.part(item) for item in split_at(parser.take_group(), ",")[0]]
        return [parser.factor()]
    start = parser.position
    argument = parser.factor()
    if function not in ("sqrt", "cbrt"):
        while parser.peek().kind in ("name", "accent", "sqrt") and not _is_applied(parser):
            parser.descend()
            argument = call("multiply", argument, parser.factor())
    if parser.peek().kind in ("/", "*", "(") and parser.notes.choose(Ambiguity.FUNCTION_REACH):
        parser.position = start
        parser.descend()
        return [parser.term()]
    return [argument]


def _is_applied(parser: "Parser") -> bool:
    """The `e^x` or `f(x)` after `\\sin x` is a new factor."""
    name, following = parser.peek().text, parser.peek(1)
    return (name == "e" and following.kind == "^") or (name in "fg" and following.kind in "('")


def _applied(parser: "Parser", function: str, arguments: list[Node], base: Node | None, in_degrees: bool) -> Node:
    parameters = FUNCTIONS[function].parameters.split()
    fewest, most = (2, 1000) if parameters == ["*"] else (sum("?" not in each for each in parameters), len(parameters))
    if not fewest <= len(arguments) <= (1 if function == "log" else most):
        raise UnreadableError
    first, notes = arguments[0], parser.notes
    if function == "log":
        implied_base = None if base else _LOG_BASES[notes.choose(Ambiguity.LOG)]
        return call("log", first, base) if base else call(f"log{implied_base or ''}", first)
    if function in ("pnorm", "qnorm") and len(arguments) == 1:
        return table_lookup(function, first, notes)
    if function in CIRCULAR and (
        in_degrees or (not any(type(node) is Name for node in walk(first)) and notes.choose(Ambiguity.ANGLE))
    ):
        return call(function, call("radians", first))
    if function[1:] in CIRCULAR and notes.choose(Ambiguity.ANGLE):
        return call("degrees", call(function, first))
    return call(function, *arguments)
