"""One side of a relation. It is parsed when first asked for, since much algebra never needs to be."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice, product

from srmdeck.claims.outlines import Outline
from srmdeck.maths.notation.parser import Parsed, parse
from srmdeck.maths.notation.readings import Ambiguity, Choices
from srmdeck.maths.notation.reuse import ReusableTree
from srmdeck.maths.notation.tokens import NUMBERS, Token
from srmdeck.maths.tree import Name, Node, Number, as_number

_FIRST_TRIES = 12
_NO_GIVENS: Mapping[str, Node] = {}


class Side:
    __slots__ = (
        *("_parsed", "_shift", "_text", "_tokens"),
        *("closed", "cut", "end", "givens", "has_value", "number", "outline", "start", "unsure"),
    )

    def __init__(self, outline: Outline, cut: bool = False, text: str = "", shift: int = 0) -> None:
        """With `text`, it repeats the outline's own tokens: with the digits that stand `shift` further on in that."""
        self.outline, self._text, self._shift = outline, text, shift
        self.start, self.end = outline.start + shift, outline.end + shift
        self.cut = cut
        """Whether it may be only a part of what the author meant."""
        self.closed: Node | None = None
        """The tree with the card's givens in place of its symbols, if that leaves none."""
        self.has_value = False
        """Whether it is closed, or else looks like a calculation in notation that we do not know."""
        self.givens = _NO_GIVENS
        """The givens that `closed` uses."""
        self.number: Number | None = None
        """The number, if that is all it is, apart from a unit."""
        self.unsure = False
        """Whether it may well mean something that no reading covers."""
        self._tokens = None if text else outline.tokens
        self._parsed: Parsed | None = None

    @property
    def tokens(self) -> list[Token]:
        """Empty in front of a relation that starts its chain. The outline answers most questions sooner."""
        if self._tokens is None:
            self._tokens = [token.moved(self._text, self._shift) for token in self.outline.tokens]
        return self._tokens

    @property
    def digits(self) -> list[str]:
        """The text of each of its numbers."""
        text, shift = self._text, self._shift
        digits = []
        for token in self.outline.numbers:
            digits.append(text[token.start + shift : token.end + shift] if text else token.text)
        return digits

    @property
    def parsed(self) -> Parsed:
        """Under the usual reading or, if that cannot be read, the first that can."""
        if self._parsed is None:
            outline, text = self.outline, self._text
            self._parsed = (outline.tree.of(text, self._shift) if text and outline.tree else None) or self._parse()
            if text and not outline.tree:
                outline.tree = ReusableTree(self._parsed, outline.numbers, text, self._shift)
        return self._parsed

    def _parse(self) -> Parsed:
        usual = parse(self.tokens, {})
        if usual.tree is None and (open_ones := usual.notes.ambiguities[:3]):
            for picks in islice(product(*(range(len(each.value)) for each in open_ones)), 1, _FIRST_TRIES):
                if (other := parse(self.tokens, dict(zip(open_ones, picks, strict=True)))).tree:
                    other.notes.read_digits = True  # they may be why the usual reading failed
                    return other
        return usual

    @property
    def tree(self) -> Node | None:
        """As typed, symbols and all. None if it cannot be read."""
        return (self._parsed or self.parsed).tree

    @property
    def ambiguities(self) -> list[Ambiguity]:
        return (self._parsed or self.parsed).notes.ambiguities

    def under(self, choices: Choices) -> Node | None:
        """The tree as typed, under another reading."""
        if choices and any(choices.get(ambiguity) for ambiguity in self.ambiguities):
            return parse(self.tokens, choices).tree
        return self.tree

    @property
    def symbol(self) -> str | None:
        """The symbol's name, if that is all the side is."""
        outline, parsed = self.outline, self._parsed
        if not outline.may_be_a_symbol or (parsed and parsed.tree and not parsed.notes.has_names):
            return None
        if outline.length == 1 and outline.names:
            return outline.first_letter
        return _symbol_of(outline, *self.digits)

    @property
    def units(self) -> list[str]:
        """The words after its numbers."""
        return self.outline.units

    def close(self, tree: Node, givens: Mapping[str, Node] = _NO_GIVENS) -> None:
        self.has_value, self.closed, self.givens = True, tree, givens
        self.number = None if givens else as_number(tree)

    def add_unit(self, unit: str) -> None:
        """One that the card implies. The tree stays as typed."""
        self._tokens = [*self.tokens, Token("unit", unit, self.end, self.end)]
        self.outline, self._text, self._shift = Outline(self._tokens), "", 0


def side_of(tokens: list[Token], cut: bool = False) -> Side:
    return Side(Outline(tokens), cut)


@lru_cache(maxsize=4096)
def _symbol_of(outline: Outline, *digits: str) -> str | None:
    own = iter(digits)
    return _symbol_spelled(tuple([(t.kind, next(own) if t.kind in NUMBERS else t.text) for t in outline.tokens]))


@lru_cache(maxsize=4096)
def _symbol_spelled(spelling: tuple[tuple[str, str], ...]) -> str | None:
    tree = parse([Token(kind, text, 0, 0) for kind, text in spelling], {}).tree
    return tree.name if type(tree) is Name else None
