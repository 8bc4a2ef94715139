"""Symbols that have a value of their own: critical values, probabilities and counts. `FORMS` lists them."""

from collections.abc import Callable

from srmdeck.maths.notation.annuities import ANNUITIES
from srmdeck.maths.notation.cursor import Notes
from srmdeck.maths.notation.forms import Form, Parse, Reader, Symbol, items_of
from srmdeck.maths.notation.readings import Ambiguity
from srmdeck.maths.notation.tokens import Token, spelled, split_at
from srmdeck.maths.tree import Constant, Name, Node, Number, call, implied


def table_lookup(function: str, argument: Node, notes: Notes) -> Node:
    """A normal probability or quantile, which a learner may have read from a table of z to two places."""
    choice = notes.choose(Ambiguity.TABLE)
    if not choice:
        return call(function, argument)
    two = implied(2, argument)
    if function == "pnorm":
        return call(
            "round", call(function, call("round", argument, two) if choice == 1 else argument), implied(4, argument)
        )
    return _from_table(call(function, argument), choice)


def _from_table(z: Node, choice: int) -> Node:
    """One of the two lines between which a z value falls."""
    hundred = implied(100, z)
    return call("divide", call("floor" if choice == 1 else "ceil", call("multiply", z, hundred)), hundred)


def _critical_value(name: str, degrees: int) -> Reader:
    def form(symbol: Symbol, parse: Parse, notes: Notes) -> Form | None:
        notes.read_digits |= bool(symbol.below)
        if not symbol.below or spelled(symbol.above) not in (("2",) if name == "chi-square" else ("", "*", "\\star")):
            return None
        items = items_of(symbol.below, parse)
        uses_arguments = len(items) <= degrees
        items += items_of(symbol.arguments, parse) if uses_arguments else []
        has_level = any(type(item) is not Number or 0 < item.value < 1 for item in items)
        if len(items) != degrees + 1 or not has_level:
            return None
        if name in ("z", "t") and notes.choose(Ambiguity.SIDES):
            items = [_halved(item) if type(item) is Number and 0 < item.value < 1 else item for item in items]
        value = call(f"critical {name}", implied(1 - notes.choose(Ambiguity.TAIL), items[0]), *items)
        choice = notes.choose(Ambiguity.TABLE) if name == "z" else 0
        return Form(_from_table(value, choice) if choice else value, uses_arguments)

    return form


def _halved(level: Number) -> Node:
    """The level of one tail, from that of both or from the confidence between them."""
    return implied(level.value / 2 if 2 * level.value < 1 else (1 + level.value) / 2, level)


_DISTRIBUTIONS = {
    "Z": ("pnorm", 0),
    "z": ("pnorm", 0),
    "t": ("pt", 1),
    "T": ("pt", 1),
    "χ": ("pchisq", 1),
    "F": ("pf", 2),
}


def _distribution(tokens: list[Token], parse: Parse, notes: Notes) -> Callable[[Node, bool], Node] | None:
    """For `Z`, `t_{10}`, `χ^2(3)` and the like: a function from a bound, and whether it is an upper one, to a tail."""
    if not tokens or tokens[0].text not in _DISTRIBUTIONS:
        return None
    function, count = _DISTRIBUTIONS[tokens[0].text]
    notes.read_digits |= count > 0
    rest = [token for token in tokens[1:] if token.kind not in ("{", "}")]
    if function == "pchisq":
        squared = next((index for index in range(len(rest)) if spelled(rest[index : index + 2]) == "^2"), None)
        if squared is None:
            return None
        del rest[squared : squared + 2]
    rest = rest[1:] if rest and rest[0].kind == "_" else rest
    rest = rest[1:-1] if rest and rest[0].kind == "(" and rest[-1].kind == ")" else rest
    degrees = items_of(rest, parse)
    if len(degrees) != count:
        return None
    # `T_2` may as well be the second waiting time.
    notes.doubtful |= tokens[0].text == "T" and type(degrees[0]) is Number and degrees[0].value < 4

    def tail(bound: Node, lower: bool) -> Node:
        if function == "pnorm":
            return table_lookup(function, bound if lower else call("negate", bound), notes)
        return call(function, bound, *degrees, Constant(lower, bound.start, bound.end))

    return tail


def _probability(symbol: Symbol, parse: Parse, notes: Notes) -> Form | None:
    parts, relations = split_at(symbol.arguments, "relation")
    rising = {relation.text in "<≤" for relation in relations}
    if symbol.below or len(rising) != 1 or len(parts) > 3 or any(relation.text in "=≈" for relation in relations):
        return _count("perm")(symbol, parse, notes)
    parts = parts if rising.pop() else parts[::-1]
    for index, part in enumerate(parts):
        absolute = len(part) > 2 and part[0].text == part[-1].text == "|"
        tail = _distribution(part[1:-1] if absolute else part, parse, notes)
        if tail and len(parts) == 3 and index == 1 and not absolute:
            return Form(call("add", tail(parse(parts[2]), True), call("negate", tail(parse(parts[0]), True))), True)
        if tail and len(parts) == 2:
            bound = parse(parts[1 - index])
            if not absolute:
                return Form(tail(bound, index == 0), True)
            outside = call("multiply", implied(2, bound), tail(bound, False))
            return Form(outside if index else call("add", implied(1, bound), call("negate", outside)), True)
    return None


def _count(function: str) -> Reader:
    """`C(5, 2)`. It may as well be a point called C, so it is never grounds for an alarm."""

    def form(symbol: Symbol, parse: Parse, notes: Notes) -> Form | None:
        if symbol.below or [token.kind for token in symbol.arguments] != ["number", ",", "number"]:
            return None
        counted = call(function, *items_of(symbol.arguments, parse))
        notes.has_names = notes.doubtful = True
        return Form(Name(f"{symbol.base}({spelled(symbol.arguments)})", symbol.start, symbol.end, counted), True)

    return form


FORMS: dict[str, Reader] = {
    "z": _critical_value("z", 0),
    "Z": _critical_value("z", 0),
    "t": _critical_value("t", 1),
    "χ": _critical_value("chi-square", 1),
    "F": _critical_value("F", 2),
    "P": _probability,
    "Pr": _probability,
    "C": _count("choose"),
    **ANNUITIES,
}
