"""Splits statements into chains such as `a = b ≈ c`, across rows and columns."""

from srmdeck.claims.clauses import in_prose
from srmdeck.claims.model import Chain
from srmdeck.claims.sides import side_of
from srmdeck.maths.notation.numerals import as_list
from srmdeck.maths.notation.tokens import BINARY, Token, spelled
from srmdeck.text.field import Field
from srmdeck.text.numerals import has_thousands

_ENDS = frozenset({"break", "soft", ",", ":"})
_STRUCTURE = _ENDS | {"relation", "gap", "(", ")", "{", "}"}
_OTHER_RELATIONS = {"ne": "≠", "neq": "≠", "≠": "≠", "\\not=": "≠", "equiv": "≡", "≡": "≡"}
_MODULO = ("\\pmod", "\\mod")


def chains(tokens: list[Token], field: Field, lone_ones: bool = False) -> list[Chain]:
    """With `lone_ones`, a formula that stands in no relation is a chain of one side."""
    found = _Splitter(tokens, field, lone_ones).run()
    if any(token.kind == "numeral" for token in tokens) and (parted := _with_statements_parted(tokens, found)):
        found = _Splitter(parted, field, lone_ones).run()
    for chain in found:
        _take_modulus(chain)
    return found


def _with_statements_parted(tokens: list[Token], found: list[Chain]) -> list[Token] | None:
    """In `2^0=1,2^2=4` the comma ends a statement: no other side of the chain has a decimal comma."""
    between = set()
    for chain in found:
        odd = [[each for each in side.tokens if _has_odd_comma(each)] for side in chain.sides]
        if odd[0] or in_prose(chain.field, chain.start):
            continue
        if chain.lead == ",":
            between |= {id(comma) for commas in odd for comma in commas}
        elif not odd[-1]:
            between |= {id(commas[0]) for commas in odd if len(commas) == 1}
    if not between:
        return None
    return [piece for each in tokens for piece in (as_list(each.text, each.start) if id(each) in between else [each])]


def _has_odd_comma(token: Token) -> bool:
    return token.kind == "numeral" and token.text[0] != "0" and "{" not in token.text and not has_thousands(token.text)


def _take_modulus(chain: Chain) -> None:
    """It closes the chain, and may close each of its rows too."""
    for index, side in reversed(list(enumerate(chain.sides))):
        tokens = side.tokens
        for position, token in enumerate(() if len(tokens) <= 2 or side.outline.texts.isdisjoint(_MODULO) else tokens):
            if token.text in _MODULO and position:
                modulus = tokens[position + 1 :]
                if not chain.modulus or spelled(chain.modulus.tokens) == spelled(modulus):
                    chain.sides[index] = side_of(tokens[:position], side.cut)
                    chain.modulus = chain.modulus or side_of(modulus)
                break
        if not chain.modulus:
            return


class _Splitter:
    def __init__(self, tokens: list[Token], field: Field, lone_ones: bool) -> None:
        self._tokens, self._field, self._lone_ones = tokens, field, lone_ones
        self._chains: list[Chain] = []
        self._chain = Chain(field)
        self._side: list[Token] = []
        self._cut = False
        self._in_array = False
        self._aligned: Chain | None = None
        """The chain at the first tab of the row, which the next row continues if it starts with a relation."""

    def run(self) -> list[Chain]:
        depth = 0
        for position, token in enumerate(self._tokens):
            kind = token.kind
            if kind not in _STRUCTURE:
                self._side.append(token)
            elif kind == "gap":
                if not depth and (not position or self._tokens[position - 1].kind != "gap"):
                    self._gap(position)
            elif depth or kind in "({":
                depth += (kind == "(" or kind == "{") - (kind == ")" or kind == "}")
                self._side.append(token)
            elif kind == "relation" or (token.text in _OTHER_RELATIONS and (self._side or self._chain.relations)):
                self._end_side()
                if not self._chain.relations:
                    self._chains.append(self._chain)
                self._chain.relations.append(
                    token if kind == "relation" else token.as_kind("relation", _OTHER_RELATIONS[token.text])
                )
            elif kind == ":" and self._side and self._side[-1].kind in ("number", ")") and not self._has_names():
                self._side.append(token)
            else:
                self._in_array = token.text == "array" or (self._in_array and token.text != "end of array")
                self._end_chain(kind == "soft", token.text)
        self._end_chain()
        return self._chains

    def _has_names(self) -> bool:
        return any(token.kind == "name" for token in self._side[-20:])

    def _end_side(self, soft: bool = False) -> None:
        self._chain.sides.append(side_of(self._side, self._cut or soft))
        self._side, self._cut = [], False

    def _end_chain(self, soft: bool = False, mark: str = "") -> None:
        chain, is_empty = self._chain, not self._side and not self._chain.relations
        if chain.relations or (self._side and self._lone_ones):
            self._chains += [] if chain.relations else [chain]
            self._end_side(soft and len(self._side) > 1)
        self._chain = Chain(self._field, mark or (chain.lead if is_empty else ""))
        self._side, self._cut = [], soft

    def _gap(self, position: int) -> None:
        end = position
        while end < len(self._tokens) and self._tokens[end].kind == "gap":
            end += 1
        gaps = [token.text for token in self._tokens[position:end]]
        following = self._tokens[end] if end < len(self._tokens) else None
        new_row = "row" in gaps
        is_relation = following and (following.kind == "relation" or following.text in _OTHER_RELATIONS)
        if following and is_relation and (following.text in "=≈" or not self._is_cell(gaps, end)):
            if new_row and self._aligned and self._aligned is not self._chain and self._aligned.relations:
                self._resume(self._aligned)
            elif gaps.count("tab") > 1 + self._in_array:
                self._end_chain()
        elif not following or not self._bridged(gaps, following, end):
            kind = following.kind if following else ""
            may_go_on = (kind == "-" and "tab" in gaps and not self._in_array) or (
                kind in ("-", "(") and "wide" in gaps
            )
            self._end_chain(soft=may_go_on)
        elif "line" in gaps and not self._side:
            self._cut = True  # `2 + 3 =` may be a question that the next line does not answer
        if new_row:
            self._aligned = None
        if "tab" in gaps and self._aligned is None:
            self._aligned = self._chain

    def _is_cell(self, gaps: list[str], end: int) -> bool:
        """`5 & <3` in a table is two cells, but `5 & < & 7` is a statement."""
        spaced = end + 1 < len(self._tokens) and self._tokens[end + 1].kind == "gap"
        return "line" in gaps or (self._in_array and not spaced and "row" not in gaps)

    def _resume(self, chain: Chain) -> None:
        self._end_chain()
        self._chain = chain
        last = chain.sides.pop()
        self._side, self._cut = last.tokens, last.cut

    def _bridged(self, gaps: list[str], following: Token, end: int) -> bool:
        if not self._side:
            return bool(self._chain.relations) and not (self._in_array and "row" in gaps)
        if self._side[-1].kind in BINARY:
            return True
        if following.kind not in BINARY or "line" in gaps or (self._in_array and "row" not in gaps):
            return False
        if following.kind != "-" or ("space" in gaps and "row" in gaps):
            return True
        # A row that starts with a minus goes on from the last one, unless it is a statement of its own.
        for token in self._tokens[end : end + 500]:
            if token.kind == "relation" or token.text == "row":
                return token.kind != "relation" and "row" in gaps
        return "row" in gaps
