"""Writes a tree as plain text, as its author would read it, so that a message shows how a formula was read."""

from itertools import pairwise

from srmdeck.maths.as_typed import as_typed
from srmdeck.maths.rounding import brief
from srmdeck.maths.tree import (
    CIRCULAR,
    Call,
    Constant,
    Loop,
    Name,
    Node,
    Number,
    as_number,
    call,
    called,
    implied,
    walk,
)
from srmdeck.maths.values import ONE, is_infinite, is_number
from srmdeck.patterns import lazy_regex

_INFIX = {"given": "|", "or": "∪", "and": "∩", "==": "=", "!=": "≠", "<": "<", ">": ">", "<=": "≤", ">=": "≥"}
_BINDING = {
    "add": 1,
    "mod": 1,
    "negate": 2,
    "±": 2,
    "multiply": 3,
    "matmul": 3,
    "divide": 3,
    "quantity": 4,
    "power": 4,
    "sqrt": 4,
    "root": 4,
} | dict.fromkeys(_INFIX, 0)
_ATOM = 5
_AROUND = {"abs": "||", "norm": "‖‖", "floor": "⌊⌋", "ceil": "⌈⌉", "list": "()"}
_AFTER = {"factorial": "!", "prime": "'", "transpose": "ᵀ"}
_ACCENTS = {"hat": "\u0302", "bar": "\u0304", "tilde": "\u0303", "ddot": "\u0308"}
_ANNUITIES = {
    "annuity": "a",
    "annuity_due": "ä",
    "annuity_continuous": "ā",
    "accumulated": "s",
    "accumulated_due": "s\u0308",
    "accumulated_continuous": "s\u0304",
    "annuity_increasing": "(Ia)",
    "annuity_decreasing": "(Da)",
}
_INVERSES = {f"a{name}": f"arc{name}" for name in CIRCULAR}
_SYMBOLS = {
    1: {"pnorm": "Φ", "qnorm": "Φ^-1", "gamma": "Γ", "log2": "log_2", "log10": "log_10", "cbrt": "∛", **_INVERSES},
    2: {"choose": "C", "perm": "P"},
}
"""By the number of arguments: `pnorm(x, mean, sd)` has no symbol."""
_SERIES = {"sum": "sum", "prod": "product"}
_TAILS = {"pt": "t", "pchisq": "χ²", "pf": "F"}
_CRITICAL = {"critical z": "z", "critical t": "t", "critical chi-square": "χ²", "critical F": "F"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_IS_SHORT = lazy_regex(r"-?[\d.]*[^\W\d_]?")
_STARTS_A_WORD = lazy_regex(r"[^\W\d_]{2}|[Σ∫Π]|d[/^]")


def plain(node: Node, at_least: int = 0) -> str:
    """`at_least` is how tightly the text must bind to stand without brackets."""
    if type(node) is Number:
        text, binding = as_typed(node), 3 if node.scale not in (0, -2) else 2 if node.value < 0 else _ATOM
    elif type(node) is Constant:
        text, binding = _constant(node), _ATOM
    elif type(node) is Name:
        return _name(node, at_least)
    elif type(node) is Loop:
        text, binding = _loop(node), 3
    elif type(node) is Call and (mixed := _mixed_number(node)):
        text, binding = mixed, 3
    elif type(node) is Call and (series := _over_a_range(node)):
        text, binding = _loop(series), 3
    else:
        assert type(node) is Call
        text, binding = _call(node), _BINDING.get(node.function, _ATOM)
    return f"({text})" if binding < at_least else text


def _constant(node: Constant) -> str:
    if is_infinite(node.value):
        return "∞" if node.value > 0 else "-∞"
    return brief(node.value) if is_number(node.value) else str(node.value)


def _name(node: Name, at_least: int) -> str:
    inside = node.structure or (node.otherwise if len(node.name) > 2 else None)
    if inside and not (type(inside) is Call and inside.function == "opaque"):
        return plain(inside, at_least)
    accent, _, letter = node.name.partition(" ")
    return (letter + _ACCENTS[accent] if letter and accent in _ACCENTS else node.name).replace("\\", "")


def _mixed_number(node: Call) -> str:
    """A typed sum has room for its sign between the terms."""
    terms = called(node, "add")
    fraction = called(terms[1], "divide") if len(terms) == 2 and 0 < terms[0].end == terms[1].start else ()
    if fraction and all(type(each) is Number for each in (terms[0], *fraction)):
        return f"{plain(terms[0])} {'/'.join(map(plain, fraction))}"
    return ""


def _is_implied(outer: Node, inner: Node) -> bool:
    """What the parser adds, such as the minus that makes an upper tail, has no text of its own."""
    return outer.start == inner.start < inner.end == outer.end


def _loop(node: Loop) -> str:
    variable = plain(Name(node.variable, 0, 0))
    if node.kind == "each":
        return f"{plain(node.body)} for {variable} in {plain(node.over)}"
    over, body = called(node.over, "list"), plain(node.body, 3)
    bounds = [plain(bound) for bound in over]
    span = " to ".join(bounds)
    match node.kind:
        case "sum" | "product":
            sign = "Σ" if node.kind == "sum" else "Π"
            return f"{sign}[{variable} = {span}] {body}" if over else f"{sign} {body}"
        case "integral":
            return f"∫{f'[{span}]' if over else ''} {body} d{variable}"
        case "derivative":
            order = "" if bounds[:1] in ([], ["1"]) else f"^{bounds[0]}"
            inside, after = (
                (body, "") if type(node.body) is Name and body.isalpha() else ("", f" {plain(node.body, _ATOM)}")
            )
            return f"d{order}{inside}/d{variable}{order}{after}" + "".join(f" at {at}" for at in bounds[1:])
        case "limit":
            side = "" if len(bounds) < 2 else "-" if bounds[1].startswith("-") else "+"
            return f"lim[{variable} → {bounds[0]}{side}] {body}"
        case "between":
            return f"[{plain(node.body)}] {'from' if len(over) > 1 else 'at'} {variable} = {span}"
    return f"{node.kind}({plain(node.body)}, {variable})"


def _call(node: Call) -> str:
    name, (first, *rest) = node.function, node.arguments or (None,)
    if first is None:
        return "()"
    match name:
        case "add":
            return plain(first, 1) + "".join(map(_signed_term, rest))
        case "negate" | "±":
            return ("-" if name == "negate" else "±") + plain(first, 3)
        case "multiply" | "matmul":
            return _product(node.arguments)
        case "divide":
            return f"{plain(first, 4 if called(first, 'divide') else 2)} / {plain(rest[0], 4)}"
        case "mod":
            return f"{plain(first, 2)} mod {plain(rest[0], 4)}"
        case "power":
            return _power(first, rest[0])
        case "sqrt":
            return "√" + plain(first, _ATOM)
        case "root" if (degree := plain(rest[0])).isdecimal():
            return f"{degree.translate(_RAISED)}√{plain(first, _ATOM)}"
        case "log" if rest:
            return f"log{_below(rest)}({plain(first)})"
        case "radians":
            has_sign = any(type(each) is Constant and each.value == "°" for each in walk(first))
            return plain(first) if has_sign else plain(first, 2 if as_number(first) else _ATOM) + "°"
        case "degrees" if type(first) is Call and first.function in _INVERSES and _is_implied(first, *first.arguments):
            return plain(first)
        case "exp" if first.start - node.start < len("exp("):  # typed as a power of e
            return "e" if type(first) is Constant and first.value == ONE else f"e^{plain(first, _ATOM)}"
        case "acos" if any(type(each) is Constant for each in called(first, "negate")):
            return "π"
        case "quantity":
            return f"{plain(first, 3)} {plain(rest[0])}".replace(" °", "°")
        case "pnorm" if not rest and (bound := called(first, "negate")) and _is_implied(first, bound[0]):
            return f"P(Z > {plain(bound[0])})"
        case _ if name in _TAILS and type(lower := rest[-1]) is Constant and _is_implied(lower, first):
            return f"P({_TAILS[name]}{_below(rest[:-1])} {'≤' if lower.value else '>'} {plain(first)})"
        case "apply":
            return f"{plain(first, 4)}({_listed(rest)})"
        case "index":
            indices = ",".join(map(plain, rest))
            return f"{plain(first)}_{indices if indices.isalnum() else f'({indices})'}"
        case "bar" if type(first) is Name and len(first.name) == 1:
            return first.name + _ACCENTS["bar"]
        case "matrix":
            return f"[{'; '.join(_listed(called(row, 'list') or [row]) for row in node.arguments)}]"
    return _notation(name, first, rest)


def _notation(name: str, first: Node, rest: list[Node]) -> str:
    if name in _INFIX:
        return f" {_INFIX[name]} ".join(plain(each, int(name in ("or", "and"))) for each in (first, *rest))
    if name in _AROUND:
        return _listed([first, *rest]).join(_AROUND[name])
    if name in _AFTER:
        return plain(first, _ATOM) + _AFTER[name]
    if name in _ANNUITIES:
        often = "".join(f"^({plain(payments)})" for payments in rest[1:])
        return f"{_ANNUITIES[name]}{often}({plain(first)} at {plain(rest[0])})"
    if name in _CRITICAL:
        return _CRITICAL[name] + _below(rest)
    return f"{_SYMBOLS.get(1 + len(rest), {}).get(name, name)}({_listed([first, *rest])})"


def _power(base: Node, exponent: Node) -> str:
    number = as_number(exponent)
    if type(base) is Call and base.function in CIRCULAR and number and number.value > 0:
        return f"{base.function}^{plain(exponent, _ATOM)}({_listed(base.arguments)})"
    is_of_ten = number and not number.scale and type(base) is Number and base.value == 10
    return f"{plain(base, _ATOM)}^{plain(exponent, 0 if is_of_ten else _ATOM)}"


def _below(nodes: list[Node]) -> str:
    return f"_{plain(nodes[0], _ATOM)}" if len(nodes) == 1 else f"_({_listed(nodes)})"


def _over_a_range(node: Call) -> Loop | None:
    """`sum(k for k in range(1, 11))`, as the sum from 1 to 10 that it is."""
    each = node.arguments[0] if node.function in _SERIES and len(node.arguments) == 1 else None
    if type(each) is not Loop or each.kind != "each":
        return None
    match called(each.over, "range"):
        case (Number() as stop,):
            ends: tuple[Node, Node] = implied(0, stop), implied(stop.value - 1, stop)
        case (first, Number() as stop):
            ends = first, implied(stop.value - 1, stop)
        case (first, Call("add", (last, Number(value=1)))):
            ends = first, last
        case _:
            return None
    return each._replace(kind=_SERIES[node.function], over=call("list", *ends))


def _listed(nodes: list[Node] | tuple[Node, ...]) -> str:
    return ", ".join(map(plain, nodes))


def _product(factors: tuple[Node, ...]) -> str:
    """Symbols stand side by side, as in `3x(x + 1)`, and numbers have a sign between them."""
    text = before = plain(factors[0], 2)
    for last, factor in pairwise(factors):
        following = plain(factor, 3 if type(factor) is Loop or called(factor, "multiply") else 4)
        is_quotient = text is before and called((called(factors[0], "negate") or factors)[0], "divide")
        is_numeric = following[0].isdigit() or not any(character.isalpha() for character in following)
        if is_quotient or is_numeric or called(last, "quantity"):
            text += " × "
        elif not (_IS_SHORT.fullmatch(before) or before[-1] == ")") or _STARTS_A_WORD.match(following):
            text += " "
        text, before = text + following, following
    return text


def _signed_term(term: Node) -> str:
    if type(term) is Call and term.function in ("negate", "±"):
        return f" {'-' if term.function == 'negate' else '±'} {plain(term.arguments[0], 3)}"
    return " + " + plain(term, 2)
