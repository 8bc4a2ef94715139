"""Two formulas that a card says are equal, and what has become of that claim so far."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from srmdeck.checks.formulas.engine.trees import UnsupportedError
from srmdeck.checks.formulas.engine.trial import Equation
from srmdeck.checks.formulas.resolving import OPERATORS, Resolver, is_resolved, spelled_out
from srmdeck.claims import clauses
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import ASSERTED, Chain, Claim, Role
from srmdeck.claims.outlines import Outline
from srmdeck.claims.roles import SUPPOSES
from srmdeck.claims.sides import Side
from srmdeck.maths.notation.parser import parse
from srmdeck.maths.notation.readings import Choices
from srmdeck.maths.notation.tokens import Token
from srmdeck.maths.tree import Node

_LAYS_DOWN = frozenset({*SUPPOSES, "if", "when", "since", "because", "as", "for", "solve"})
OPERATOR_KINDS = frozenset({"sum", "prod", "int", "lim", "dots", "'", "&", "|", "‖"})
"""The tokens that show a side to be more than algebra."""
_CLAIM_NOTHING = (Role.DENIED, Role.LABEL)
_LONGEST_SIDE = 1000  # tokens
_CONSTANTS = frozenset({"e", "∂", "∞", "⊤", *OPERATORS.keys() - {"E", "P", "V"}})


class Fate(Enum):
    OPEN = auto()
    """An equation, as far as is known."""
    DEFINES = auto()
    HOLDS = auto()
    WRONG = auto()


OPEN, UNPROVED = Fate.OPEN, (Fate.OPEN, Fate.DEFINES)


@dataclass(eq=False, slots=True)
class Link:
    chain: Chain
    left: Side
    right: Side
    order: int
    claim: Claim | None = None
    """None where the two sides are a question and its answer."""
    asks: Callable[[Node], Node] | None = None
    """What the question does to the left side, such as differentiate it."""
    trees: tuple[Node | None, Node | None] = (None, None)
    """For a side that was not written in notation, but is already a tree."""
    constant_of: str | None = None
    """The sides may differ by a constant in this variable."""
    fate: Fate = Fate.OPEN
    letters: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self.letters = letters_of(self.left.outline, self.right.outline)

    @property
    def tokens(self) -> list[Token]:
        return self.left.tokens + self.right.tokens

    @property
    def blanked(self) -> bytes:
        """Its spelling without its digits."""
        return self.left.outline.blanked + self.right.outline.blanked

    @property
    def is_approximate(self) -> bool:
        return self.claim is not None and self.claim.relation.text == "≈"

    @property
    def is_on_front(self) -> bool:
        return self.chain.field.path == ("front",)

    @property
    def word_before(self) -> str:
        """The `that` of "suppose that" is passed over."""
        chain = self.chain
        if (word := chain.word_before) != "that":
            return word
        return clauses.word_before(chain.field, chain.field.visible.rfind(word, 0, chain.start))

    @property
    def is_premise(self) -> bool:
        """Whether the card lays it down, and does not derive it."""
        if self.claim is None or self.claim.role is Role.DENIED:
            return False
        return self.word_before in _LAYS_DOWN or (self.is_on_front and self.claim.role is not Role.POSED)

    @property
    def is_asserted(self) -> bool:
        """`g(3) = 17` has the form of a given, and is a claim if the card has said what `g` is."""
        if self.claim is None or self.claim.role is ASSERTED:
            return True
        if (self.is_premise and not self.claim.index) or self.is_on_front:
            return False
        # Arithmetic sets aside what may not be about the card's values. It may be about all values.
        has_values = self.left.givens or self.right.givens
        is_asked = "?" in self.chain.field.visible[self.chain.end : self.chain.end + 12]
        return self.claim.role is Role.GIVEN or bool(self.claim.role is Role.POSED and has_values and not is_asked)

    def typed(self, choices: Choices, functions: Collection[str], alone: Collection[str] = ()) -> Equation:
        left, right = self.trees
        sides = [self.left] * (left is None) + [self.right] * (right is None)
        read = resolved(sides, choices, functions, alone, beside=(*self.chain.sides, self.left, self.right))
        left, right = left or read[0], right or read[-1]
        return Equation(self.asks(left) if self.asks else left, right)


def links_in(card: ReadCard) -> list[Link]:
    links: list[Link] = []
    for claim in filter(_is_a_link, card.claims):
        links.append(Link(claim.chain, claim.left, claim.right, len(links), claim))
    return links


def _is_a_link(claim: Claim) -> bool:
    left, right = claim.left, claim.right
    if claim.relation.text not in "=≈" or claim.chain.modulus or claim.role in _CLAIM_NOTHING:
        return False
    if left.closed and right.closed and not left.givens and not right.givens:
        return False
    is_whole = not left.cut and not right.cut
    return is_whole and 0 < left.outline.length <= _LONGEST_SIDE and 0 < right.outline.length <= _LONGEST_SIDE


def letters_in(tokens: Iterable[Token]) -> frozenset[str]:
    """A quick guide to which statements may bear on each other. A run such as `AB` counts both ways."""
    names = {token.text for token in tokens if token.kind == "name"} - _CONSTANTS
    return frozenset(
        names.union(*(name for name in names if 1 < len(name) < 4 and name.isalpha() and not _is_word(name)))
    )


@lru_cache(maxsize=4096)
def letters_of(*outlines: Outline) -> frozenset[str]:
    return letters_in([token for outline in outlines for token in outline.tokens])


def _is_word(name: str) -> bool:
    return len(name) == 3 and name.isupper()


def resolved(
    sides: Collection[Side],
    choices: Choices,
    functions: Collection[str],
    alone: Collection[str] = (),
    beside: Collection[Side] = (),
) -> list[Node]:
    """Raises `UnsupportedError` if one cannot be read. `alone` and `beside` show which other letters are symbols."""
    trees, in_degrees = [], False
    for side in sides:
        if side.outline.has_long_names and (tokens := _spelled_out(side, sides, alone, beside)) is not side.tokens:
            tree = parse(tokens, choices).tree
        else:
            tree = side.under(choices)
        if tree is None:
            raise UnsupportedError
        trees.append(tree)
        in_degrees |= "°" in side.outline.kinds
    if not in_degrees and all(map(is_resolved, trees)):
        return trees
    resolver = Resolver(trees, functions, in_degrees)
    return [resolver.resolve(tree) for tree in trees]


def _spelled_out(side: Side, sides: Collection[Side], alone: Collection[str], beside: Collection[Side]) -> list[Token]:
    letters = {*alone, *(name for each in (*sides, *beside) for name in each.outline.names if len(name) == 1)}
    multiplies_capitals = any(text in OPERATORS or text == "⊤" for each in sides for text in each.outline.texts)
    return spelled_out(side.tokens, letters, multiplies_capitals)
