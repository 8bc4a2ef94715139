"""Small operations on resolved trees, in which no name hides any structure."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from srmdeck.maths.printing import plain
from srmdeck.maths.tree import Call, Constant, Loop, Name, Node, Number, called, walk
from srmdeck.maths.values import Rational


class UnsupportedError(Exception):
    """A formula that no world can give a value to."""


def name(text: str) -> Name:
    return Name(text, 0, 0)


def number(value: int | Rational) -> Constant:
    return Constant(Rational(value), 0, 0)


def op(function: str, *arguments: Node) -> Call:
    return Call(function, arguments, 0, 0)


def minus(left: Node, right: Node) -> Call:
    return op("add", left, op("negate", right))


def loop(kind: str, variable: str, over: Sequence[Node], body: Node) -> Loop:
    return Loop(kind, variable, op("list", *over), body, 0, 0)


def bounds(node: Loop) -> tuple[Node, ...]:
    return called(node.over, "list")


def is_call(node: Node, *functions: str) -> bool:
    return type(node) is Call and node.function in functions


def is_antiderivative(node: Node) -> bool:
    return type(node) is Loop and node.kind == "integral" and not bounds(node)


def mapped(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with `change` applied to each of its own children."""
    if type(node) is Call:
        return Call(node.function, tuple(map(change, node.arguments)), node.start, node.end)
    if type(node) is Loop:
        return Loop(node.kind, node.variable, mapped(node.over, change), change(node.body), node.start, node.end)
    return node


def replaced(tree: Node, old: Node, new: Node) -> Node:
    return new if tree is old else mapped(tree, lambda child: replaced(child, old, new))


def label(node: Node) -> str | None:
    """The name of a symbol such as `x`, `x_1` or `\\bar x`, as the parser spells it. None for anything else."""
    if type(node) is Name:
        return node.name
    if (
        type(node) is not Call
        or node.function not in ("index", "bar", "prime")
        or not (stem := label(node.arguments[0]))
    ):
        return None
    if node.function == "index":
        return f"{stem}_{''.join([label(each) or plain(each) for each in node.arguments[1:]])}".replace("_ ", "_")
    return f"bar {stem}" if node.function == "bar" else f"{stem}'"


def substituted(tree: Node, values: Mapping[str, Node]) -> Node:
    if (symbol := label(tree)) in values:
        return values[symbol or ""]
    if type(tree) is Loop and tree.variable in values:
        others = {key: value for key, value in values.items() if key != tree.variable}
        over = mapped(tree.over, lambda bound: substituted(bound, values))
        if tree.kind == "derivative" and len(bounds(tree)) == 1:
            over = op("list", *bounds(tree), values[tree.variable])
        return tree._replace(over=over, body=substituted(tree.body, others))
    if is_call(tree, "apply", "index", "opaque"):
        assert type(tree) is Call
        head, *arguments = tree.arguments
        return tree._replace(arguments=(head, *(substituted(each, values) for each in arguments)))
    return mapped(tree, lambda child: substituted(child, values))


def symbols(tree: Node) -> Iterator[str]:
    """Each use of a symbol that no sum, integral or limit binds. A function counts, and the `i` of `x_i` does not."""
    if symbol := label(tree):
        yield symbol
    elif type(tree) is Call:
        for argument in tree.arguments:
            yield from symbols(argument)
    elif type(tree) is Loop:
        is_free = is_antiderivative(tree) or (tree.kind == "derivative" and len(bounds(tree)) == 1)
        yield from symbols(tree.over)
        yield from (each for each in symbols(tree.body) if is_free or each != tree.variable)


def names_of(tree: Node) -> set[str]:
    """Bound or not. None at all if the tree has a value."""
    return {node.name for node in walk(tree) if type(node) is Name} if any(symbols(tree)) else set()


def size(tree: Node) -> int:
    return len(walk(tree))


def is_a_copy(one: Node, other: Node) -> bool:
    """Whether they are the same arithmetic, part for part. That is far quicker to tell than their `shape`."""
    if type(one) is Call and type(other) is Call:
        is_alike = one.function == other.function and len(one.arguments) == len(other.arguments)
        return is_alike and all(map(is_a_copy, one.arguments, other.arguments))
    return type(one) is Number and type(other) is Number and (one.value is other.value or one.value == other.value)


def shape(tree: Node, ordered: bool = False) -> str:
    """The same for two trees that differ only in the order of their terms and, unless `ordered`, of their factors."""
    if type(tree) is Number or type(tree) is Constant:
        is_long = (
            type(value := tree.value) is Rational
            and value.numerator.bit_length() + value.denominator.bit_length() > 9000
        )
        return f"#{hash(value)}" if is_long else str(value)  # Python refuses to print the longest
    if type(tree) is Name:
        return tree.name
    if type(tree) is Loop:
        return f"{tree.kind} {tree.variable}({shape(tree.over)}; {shape(tree.body, ordered)})"
    assert type(tree) is Call
    if tree.function in ("add", "negate", "multiply"):
        terms = sorted(_term_shape(sign, term, ordered) for sign, term in signed_terms(tree))
        terms = [each for each in terms if each[1:] != "0"] or ["+0"]
        return terms[0].removeprefix("+") if len(terms) == 1 else f"({''.join(terms)})"
    if tree.function in ("power", "divide") and _is_implied_one(tree.arguments[1]):
        return shape(tree.arguments[0], ordered)
    return f"{tree.function}({','.join(shape(each, ordered) for each in tree.arguments)})"


def signed_terms(tree: Node, sign: int = 1) -> Iterator[tuple[int, Node]]:
    """A bracket that a minus stands before is one term."""
    if terms := called(tree, "add"):
        for term in terms:
            yield from signed_terms(term, sign) if sign > 0 else [(sign, term)]
    elif (negated := called(tree, "negate")) and not is_call(negated[0], "add"):
        yield from signed_terms(negated[0], -sign)
    else:
        yield (-sign, negated[0]) if negated else (sign, tree)


def factors(tree: Node) -> list[Node]:
    return [factor for each in called(tree, "multiply") for factor in factors(each)] or [tree]


def _term_shape(sign: int, term: Node, ordered: bool) -> str:
    shapes = [shape(factor, ordered) for factor in factors(term) if not _is_implied_one(factor)]
    sign *= (-1) ** sum(each.startswith("-") for each in shapes)
    kept = [each.removeprefix("-") for each in shapes] or ["1"]
    return ("+" if sign > 0 else "-") + "·".join(kept if ordered else sorted(kept))


def _is_implied_one(node: Node) -> bool:
    """One that an edit put there. An author who types `x^1` or `1·x` is showing a step."""
    return type(node) is Constant and node.value == 1
