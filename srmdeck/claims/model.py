"""What the checks read: a card's chains, and the claim that each relation in them makes."""

import dataclasses
from dataclasses import dataclass
from enum import Enum, auto

from srmdeck.claims import clauses
from srmdeck.claims.sides import Side
from srmdeck.maths.notation.tokens import Token
from srmdeck.text.field import Field

EQUALITIES = frozenset("=≈≡")


class Role(Enum):
    ASSERTED = auto()
    """The card says that it holds. Between formulas, that may still be an equation rather than an identity."""
    GIVEN = auto()
    """It gives a symbol its value or its meaning."""
    POSED = auto()
    """It is asked about, offered as a choice, or is an equation to solve."""
    DENIED = auto()
    LABEL = auto()
    """One side only names the other, as in `Year 2 = 110`."""
    UNCLEAR = auto()
    """It is a calculation, but not one that can be read with confidence."""


ASSERTED, UNCLEAR = Role.ASSERTED, Role.UNCLEAR
"""For the loops that every claim runs, like `text.regions.MATHS`."""


@dataclass(slots=True, eq=False)
class Chain:
    """`a = b ≈ c` has three sides and two relations. A formula that stands alone has one side."""

    field: Field
    lead: str = ""
    """The mark or arrow that ended the statement before it in the same passage, such as `implies` or `,`."""
    sides: list[Side] = dataclasses.field(default_factory=list)
    relations: list[Token] = dataclasses.field(default_factory=list)
    modulus: Side | None = None
    """The 7 of a closing `\\pmod 7`."""
    _word_before: str | None = None

    @property
    def word_before(self) -> str:
        if self._word_before is None:
            self._word_before = clauses.word_before(self.field, self.start)
        return self._word_before

    @property
    def start(self) -> int:
        return self.sides[0].start if self.sides[0].outline.length else self.relations[0].start

    @property
    def end(self) -> int:
        return self.sides[-1].end if self.sides[-1].outline.length else self.relations[-1].end


@dataclass(slots=True, eq=False)
class Claim:
    """One relation. Its role is settled from its form and its own clause, before any value is known."""

    chain: Chain
    index: int
    left: Side
    relation: Token
    right: Side
    sources: tuple[Side, ...] = ()
    """The earlier sides that have values and that `right` is compared with, nearest first. Empty unless it has one."""
    approximate: bool = False
    """Whether a `≈` stands between the first of those and `right`."""
    role: Role = Role.ASSERTED
    why: str = ""
    """The reason for any role but `ASSERTED`."""

    @property
    def field(self) -> Field:
        return self.chain.field

    @property
    def is_last(self) -> bool:
        return self.index == len(self.chain.relations) - 1

    @property
    def span(self) -> tuple[int, int]:
        first = self.sources[0] if self.sources else self.left
        return (
            first.start if first.outline.length else self.relation.start,
            self.right.end if self.right.outline.length else self.relation.end,
        )
