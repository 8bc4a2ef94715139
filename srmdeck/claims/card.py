"""Reads all the claims of one note."""

from collections.abc import Callable, Collection, Mapping, Sequence
from operator import attrgetter

from srmdeck.claims.clauses import words_of
from srmdeck.claims.compounds import with_letters_as_a_unit
from srmdeck.claims.givens import Givens
from srmdeck.claims.model import EQUALITIES, Chain, Claim
from srmdeck.claims.passages import all_passages, passage_of, passages
from srmdeck.claims.roles import assign_role, mentions_falsehood
from srmdeck.claims.shapes import chains_in, remembered_chains
from srmdeck.claims.sides import Side, side_of
from srmdeck.diagnostics import KeyPath
from srmdeck.maths.notation.readings import Choices
from srmdeck.text.field import Field
from srmdeck.text.shapes import Memo

_REACH = 5  # how many earlier sides a result may be held against
_VISIBLE = attrgetter("visible")
_NO_WORDS: frozenset[str] = frozenset()
_words: Memo[frozenset[str]] = Memo()

OnFailure = Callable[[Field, tuple[int, int], Exception], None]


class ReadCard:
    def __init__(
        self,
        fields: Sequence[Field],
        notation: Mapping[str, str],
        define: tuple[str, ...],
        false_paths: Collection[KeyPath],
    ) -> None:
        self.fields = fields
        """In the order in which a learner reads them."""
        self.notation = notation
        self.define = define
        self.false_paths = false_paths
        """The fields that are meant to be false, such as wrong choices."""
        self.front = fields[0] if fields and fields[0].path == ("front",) else None
        self.text = "\n\n".join(map(_VISIBLE, fields))
        self.words = _NO_WORDS.union(*map(_words_in, fields))
        self.backs = [field for field in fields if field.path[0] in ("back", "cloze")]
        """The fields that give the answer and its working."""
        self.givens = Givens(self.text)
        self.chains: list[Chain] = []
        self.claims: list[Claim] = []
        self.conventions: Choices = {}
        """The base of `log`, the unit of angles and the tail. The check of arithmetic settles them for the card."""

    def formulas_in(self, field: Field, span: tuple[int, int] | None = None) -> list[Chain]:
        """New chains, also of those that stand in no relation. Sides are closed with the card's last givens."""
        if span:
            found = chains_in(field, passage_of(field, *span), lone_ones=True)
        else:
            found = [chain for each in all_passages(field) for chain in remembered_chains(field, each, lone_ones=True)]
        for chain in found:
            for side in chain.sides:
                self.givens.close(side)
        return found

    def find_chains(self, on_failure: OnFailure) -> None:
        for field in self.fields:
            for passage in passages(field):
                try:
                    self.chains += remembered_chains(field, passage)
                except Exception as error:
                    on_failure(field, (passage[0][1], passage[-1][2]), error)

    def find_claims(self, on_failure: OnFailure) -> None:
        for chain in self.chains:
            try:
                self.claims += self._claims_in(chain)
            except Exception as error:
                on_failure(chain.field, (chain.start, chain.end), error)

    def assign_roles(self, on_failure: OnFailure) -> None:
        """Roles wait for the whole card, since a symbol may yet be given a second value."""
        may_deny = bool(self.claims) and mentions_falsehood(self.words, self.text)
        for claim in self.claims:
            try:
                assign_role(claim, self.givens, claim.chain.field.path in self.false_paths, may_deny)
            except Exception as error:
                claim.sources = ()
                on_failure(claim.field, claim.span, error)

    def _claims_in(self, chain: Chain) -> list[Claim]:
        claims = []
        valued: list[Side] = []  # the sides so far that are said to be equal and have values, nearest first
        symbols: list[Side] = []
        approximate = False
        for index, side in enumerate(chain.sides):
            follows_a_working = symbols and len(valued) == 1 and not valued[0].number and side.outline.length > 1
            if follows_a_working and (amount := with_letters_as_a_unit(side.tokens, self.text)):
                side = chain.sides[index] = side_of(amount, side.cut)
            self.givens.close(side)
            has_value = side.has_value
            if index:
                left, relation = chain.sides[index - 1], chain.relations[index - 1]
                approximate |= relation.text == "≈"
                is_equality = relation.text in EQUALITIES
                reaches = has_value and valued and (valued[0] is left or (is_equality and _passes_on(left)))
                sources = tuple(valued[:_REACH]) if reaches else ()
                claims.append(Claim(chain, index - 1, left, relation, side, sources, approximate))
                if not is_equality:
                    self._define(symbols, chain, valued)
                if not is_equality or (has_value and not reaches):
                    valued = []
                    symbols = symbols if is_equality else []
            if side.closed is None or (side.number is None and side.symbol):
                symbols.append(side)
            if has_value:
                valued.insert(0, side)
                approximate = False
        self._define(symbols, chain, valued)
        return claims

    def _define(self, symbols: list[Side], chain: Chain, valued: list[Side]) -> None:
        if symbols and valued and not chain.modulus and chain.field.path not in self.false_paths:
            for value in valued:
                if value.closed and not value.givens and value not in symbols:
                    for symbol in symbols:
                        self.givens.define(symbol, chain.field, value)
                    return


def _words_in(field: Field) -> Collection[str]:
    if not field.shape:
        return words_of(field.visible)
    if (words := _words.get(field.shape)) is None:
        _words.keep(field.shape, words := frozenset(words_of(field.visible)))
    return words


def _passes_on(side: Side) -> bool:
    """Whether the values on either side of a formula are said to be equal. In `1+1=2 b=5`, they are not."""
    tokens = side.outline.tokens
    return bool(tokens) and tokens[0].kind not in ("number", "numeral", "-")
