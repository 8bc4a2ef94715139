"""Finds the stretches of a field that hold a relation. One may run across the edges of formulas."""

from string import ascii_lowercase

from srmdeck.maths.notation.prose import prose_tokens
from srmdeck.maths.notation.tex import tex_tokens
from srmdeck.maths.notation.tokens import Token
from srmdeck.maths.notation.units import SCALES, unit_named
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field
from srmdeck.text.regions import MATHS, Kind
from srmdeck.text.shapes import Memo

_SIGNS = "=<>≈≃≅≐≒≤≥⩽⩾＝≠≡"
_COMMANDS = r"approx|simeq|equiv|neq?(?![a-z])|doteq|cong|thickapprox|fallingdotseq|[lg]t(?![a-z])|[lg]e(?:q|(?![a-z]))"
_RELATION = rf"[{_SIGNS}]|\\(?:{_COMMANDS})"
# It starts with a set of characters, which lets `re` skip ahead quickly.
_HAS_RELATION = lazy_regex(
    rf"[{_SIGNS}\\q&\d](?:(?<=[{_SIGNS}])|(?<=\\)(?:{_COMMANDS})|(?<=\beq)uals? |(?<=&)[lg][te];"
    r"|(?<=\d) (?:is|gives|leaves|makes) \$?\d)"
)
_OPERATOR = r"[+×÷·/^±]|\\(?:times|cdot|div|pm)(?![a-z])"
_FILL = r"(?:[\s&~]|\*\*|\{\}|\\[,;:! ]|\\q?quad|\\displaystyle|\\(?:begin|end)\{\w+\*?\})*"
_STARTS = lazy_regex(rf"{_FILL}(?:(?P<relation>\(?(?:{_RELATION}))|(?P<operator>{_OPERATOR}|\\?%|\* |[-−x]\s*$))")
_ENDS = lazy_regex(rf"(?:{_RELATION}|{_OPERATOR}|\s\*|[\d)] ?[-−x]){_FILL}$")
_ONLY_A_SIGN = lazy_regex(r"\s*[-−x]\s*")
_SHARE_OF = " of "
_FIRST_WORD = lazy_regex(r" ([A-Za-z]+)")
_ENDS_IN_NUMBER = lazy_regex(r"[\d)%]\s*$")
_MAY_END_OPEN = frozenset(["", *_SIGNS, *"&~*;:!,\\+×÷·/^±-−"])
_MAY_END_A_COMMAND = frozenset("degimpqstvx")
_LOOK_BEHIND = 30

_Piece = tuple[bool, int, int]
"""Whether it is maths, and where it starts and ends."""
Passage = list[_Piece]

_remembered: Memo[list[Passage]] = Memo()


def passages(field: Field) -> list[Passage]:
    """No digit decides them. The list may be shared, and is not to be changed."""
    if not (shape := field.shape):
        return _passages(field)
    if (found := _remembered.get(shape)) is None:
        _remembered.keep(shape, found := _passages(field))
    return found


def _passages(field: Field) -> list[Passage]:
    text = field.visible
    if "=" not in text and not _HAS_RELATION.search(text):
        return []
    found = []
    for run in all_passages(field):
        start, end = run[0][1], run[-1][2]
        if "=" in text[start:end] or _HAS_RELATION.search(text, start, end):
            found.append(run)
    return found


def all_passages(field: Field) -> list[Passage]:
    """Also those that hold no relation."""
    runs: list[Passage] = []
    text, last = field.visible, None
    for piece in _pieces(field):
        if piece and last and _continues(text, last, piece):
            runs[-1].append(piece)
        elif piece:
            runs.append([piece])
        last = piece
    return runs


def passage_of(field: Field, start: int, end: int) -> Passage:
    """A part of a field, such as the cell of a table."""
    pieces = (piece for piece in _pieces(field) if piece and piece[1] < end and piece[2] > start)
    return [(is_maths, max(first, start), min(last, end)) for is_maths, first, last in pieces]


def tokens_of(text: str, passage: Passage) -> list[Token]:
    tokens: list[Token] = []
    for is_maths, start, end in passage:
        tokens += tex_tokens(text, start, end) if is_maths else prose_tokens(text, start, end)
    return tokens


def _pieces(field: Field) -> list[_Piece | None]:
    """None stands for code or an address, which nothing runs across."""
    pieces: list[_Piece | None] = []
    text, position = field.visible, 0
    for kind, start, end, inner_start, inner_end, _ in field.regions:
        if kind is MATHS or kind is Kind.CODE or kind is Kind.ADDRESS:
            if text[position:start].strip():
                pieces.append((False, position, start))
            pieces.append((True, inner_start, inner_end) if kind is MATHS else None)
            position = end
    if position < len(text):
        pieces.append((False, position, len(text)))
    return pieces


def _continues(text: str, before: _Piece, after: _Piece) -> bool:
    (was_maths, first, last), (is_maths, start, end) = before, after
    if not was_maths:
        if last - first == len(_SHARE_OF) and text.startswith(_SHARE_OF, first):
            return text[first - 3 : first].rstrip("$\\)").endswith(("%", "}"))
    elif not is_maths and text[start] == " " and text[last - 1] in "0123456789}%" and _goes_on(text, before, after):
        return True
    tail = first if first > last - _LOOK_BEHIND else last - _LOOK_BEHIND
    if text[start] not in ".," and (opening := _STARTS.match(text, start, end)):
        return bool(opening["relation"] or was_maths or _ENDS_IN_NUMBER.search(text, tail, last))
    ending = text[tail:last].rstrip()
    # Most pieces end in a way that rules out a relation or an operator, and the search for one is slow.
    if (mark := ending[-1:]) == "}":
        may_be_open = "{}" in ending or "\\end" in ending or "\\begin" in ending
    elif mark in _MAY_END_A_COMMAND:
        may_be_open = ending.rstrip(ascii_lowercase)[-1:] == "\\" or (mark == "x" and not ending[-2:].isalpha())
    else:
        may_be_open = mark in _MAY_END_OPEN and (mark not in ",;:!" or ending[-2:-1] == "\\")
    if may_be_open and (_ENDS.search(text, tail, last) or _ONLY_A_SIGN.fullmatch(text, first, last)):
        return True
    # `2$\pi$`, with no space between.
    return is_maths and not was_maths and text[last - 1].isdigit()


def _goes_on(text: str, formula: _Piece, prose: _Piece) -> bool:
    """`$20\\%$ of $80$`, `$4$ billion` and `$3$ km`."""
    word = _FIRST_WORD.match(text, prose[1])
    if not word or word[1] == "of":
        return text[prose[1] : prose[2]] == _SHARE_OF and text[formula[2] - 1] in "%}"
    ends_in_number = text[formula[1] : formula[2]].rstrip("}")[-1:].isdigit()
    return ends_in_number and (word[1] in SCALES or (word[1] != "A" and bool(unit_named(word[1]))))
