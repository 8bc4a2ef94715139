"""What the tokens of a side say apart from their digits. It is worked out once for all the sides of one shape."""

from functools import cached_property
from itertools import pairwise

from srmdeck.maths.notation.reuse import ReusableTree
from srmdeck.maths.notation.symbols import FORMS
from srmdeck.maths.notation.tokens import NUMBERS, Token, spelled
from srmdeck.maths.notation.units import Measure, measures_of
from srmdeck.text.shapes import without_digits

_LONGEST_SYMBOL = 40  # tokens
_MAY_HAVE_A_VALUE = frozenset(base.split()[-1] for base in FORMS)
_BINDS_LETTERS = frozenset({"sum", "prod", "int", "lim"})


class Outline:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        """Those of the first side that had it. Their places, and the digits of their numbers, are that side's alone."""
        self.length = len(tokens)
        self.start, self.end = (tokens[0].start, tokens[-1].end) if tokens else (0, 0)
        self.kinds = frozenset([token.kind for token in tokens])
        self.texts = frozenset([token.text for token in tokens if token.kind not in NUMBERS])
        self.names = [token.text for token in tokens if token.kind == "name"]
        self.first_letter = self.names[0] if self.names else ""
        self.numbers = [token for token in tokens if token.kind in NUMBERS]
        self.may_be_a_symbol = 0 < len(tokens) <= _LONGEST_SYMBOL and tokens[0].kind in ("name", "accent", "function")
        self.marks_of_units = [token for token in tokens if token.kind == "unit" or token.kind == "°"]
        self.units = [token.text for token in self.marks_of_units if token.kind == "unit" and token.text != "(…)"]
        self.remark = self.end - tokens[-1].start if tokens and "(…)" in tokens[-1].text else 0
        """How many characters at its end are a remark in brackets."""
        self.unknowns = _unknowns(tokens) if self.names else frozenset()
        """Letters that must all be given for the side to have a value. They tell algebra from arithmetic unparsed."""
        self.tree: ReusableTree | None = None
        """Set when a second side with this outline is parsed."""

    def measures_with(self, other: "Outline") -> set[Measure]:
        """The measures on two sides, if each has one."""
        return self.measures | other.measures if self.marks_of_units and self.measures and other.measures else set()

    @cached_property
    def measures(self) -> set[Measure]:
        return measures_of(self.marks_of_units)

    @cached_property
    def has_long_names(self) -> bool:
        return any(len(name) > 1 for name in self.names)

    @cached_property
    def has_long_integer(self) -> bool:
        return any(len(token.text) > 2 and token.text.isdecimal() for token in self.numbers)

    @cached_property
    def blanked(self) -> bytes:
        return without_digits(spelled(self.tokens))

    @cached_property
    def is_calculation(self) -> bool:
        evaluated_between = any(one.text == "|" and other.kind == "_" for one, other in pairwise(self.tokens))
        has_no_symbols = self.kinds.isdisjoint(("name", "accent"))
        return "number" in self.kinds and self.length > 2 and (has_no_symbols or evaluated_between)


def _unknowns(tokens: list[Token]) -> frozenset[str]:
    letters = []
    for index, token in enumerate(tokens):
        kind = token.kind
        if kind == "name":
            if token.text in _MAY_HAVE_A_VALUE and any(each.kind in "_(^" for each in tokens[index + 1 : index + 3]):
                return frozenset()
            if token.text not in "eπ":
                letters.append(token.text)
        elif kind in _BINDS_LETTERS or (kind == "_" and tokens[index - 1].kind in "|)"):
            return frozenset()
    return frozenset(letters)
