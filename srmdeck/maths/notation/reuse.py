"""The tree of one formula, as the tree of another that differs from it only in its digits. That spares the parser."""

from itertools import islice

from srmdeck.maths.notation.parser import Parsed
from srmdeck.maths.notation.tokens import Token
from srmdeck.maths.tree import Call, Constant, Loop, Name, Node, Number, every_node, parts, walk
from srmdeck.text.numerals import is_one_number, read_number

_MOST_NODES = 300
_new = tuple.__new__  # half the time of a named tuple's own constructor


class ReusableTree:
    def __init__(self, parsed: Parsed, numbers: list[Token], text: str, shift: int) -> None:
        """`parsed` is of the tokens whose `numbers` lie in `text`, once their places are moved by `shift`."""
        self._parsed, self._shift = parsed, shift
        tree, notes = parsed
        nodes = list(islice(every_node(tree), _MOST_NODES)) if tree else []
        typed = [node for node in nodes if type(node) is Number]
        self._can_move = len(nodes) < _MOST_NODES and all(_is_as_typed(each, text) for each in typed)
        self._can_move = self._can_move and not (tree and _has_a_shared_part(tree))
        # A digit is free if the parser only put it in a number, and neither looked at it nor spelt a name with it.
        free = {at for each in typed if not notes.read_digits for at in range(each.start, each.end)}
        names = (node for node in nodes if type(node) is Name and any(map(str.isdigit, node.name)))
        free.difference_update(*(range(each.start, each.end) for each in names))
        spans = [range(token.start + shift, token.end + shift) for token in numbers]
        self._fixed = [(text[at.start : at.stop], at.start) for at in spans if not free.issuperset(at)]

    def of(self, text: str, shift: int) -> Parsed | None:
        """None if the parser may take these digits another way."""
        distance = shift - self._shift
        for digits, start in self._fixed:
            if not text.startswith(digits, start + distance):
                return None
        tree, notes = self._parsed
        return _new(Parsed, (tree and _moved(tree, text, distance), notes)) if self._can_move else None


def _is_as_typed(number: Number, text: str) -> bool:
    digits = text[number.start : number.end]
    return is_one_number(digits) and number == read_number(digits, number.start, number.end).scaled(
        number.scale, number.word
    )


def _has_a_shared_part(tree: Node) -> bool:
    """The `X` of `P(a < X < b)` is one node in two places, and a copy would make it two."""
    return any(len(nodes) > len(set(map(id, nodes))) for nodes in (walk(tree), parts(tree)))


def _moved(node: Node, text: str, distance: int) -> Node:
    if type(node) is Number:
        start, end = node.start + distance, node.end + distance
        number = read_number(text[start:end], start, end)
        return number.scaled(node.scale, node.word) if node.scale else number
    if type(node) is Call:
        function, arguments, start, end = node
        moved = []
        for argument in arguments:
            moved.append(_moved(argument, text, distance))
        return _new(Call, (function, tuple(moved), start + distance, end + distance))
    start, end = node.start + distance, node.end + distance
    if type(node) is Name:
        name, _, _, otherwise, structure = node
        otherwise = otherwise and _moved(otherwise, text, distance)
        return _new(Name, (name, start, end, otherwise, structure and _moved(structure, text, distance)))
    if type(node) is Loop:
        over, body = _moved(node.over, text, distance), _moved(node.body, text, distance)
        return Loop(node.kind, node.variable, over, body, start, end)
    assert type(node) is Constant
    return Constant(node.value, start, end)
