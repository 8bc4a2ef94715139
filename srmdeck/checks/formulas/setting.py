"""What a card says, in words and in symbols, that bears on its formulas."""

import re
from collections.abc import Iterator
from functools import cached_property

from srmdeck import limits
from srmdeck.checks.formulas.deck_definitions import deck_definitions
from srmdeck.checks.formulas.engine.definitions import Definition, defined_by
from srmdeck.checks.formulas.engine.readings import Reading
from srmdeck.checks.formulas.engine.trees import UnsupportedError, label, name, names_of, number, op, symbols
from srmdeck.checks.formulas.engine.trial import Equation
from srmdeck.checks.formulas.links import UNPROVED, Fate, Link, letters_in, resolved
from srmdeck.checks.formulas.notations import interval_after, named_laws
from srmdeck.claims import clauses
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import Chain, Claim, Role
from srmdeck.claims.sides import Side
from srmdeck.maths.budget import Budget
from srmdeck.maths.notation.tokens import spelled
from srmdeck.maths.tree import Node, called
from srmdeck.patterns import lazy_regex

_OTHER_ALGEBRA = lazy_regex(r"boolean|abelian|commutator|quaternion|\bxor\b|\bin (?:a|any) (?:\w+ )?(?:group|ring)\b")
_MODULAR = lazy_regex(
    r"modul[oa]\b|mod\b|finite field|characteristic|idempotent|nilpotent|of unity|\bgf\(|\\mathbb ?\{?[fz]\}?_",
    re.IGNORECASE,
)
_OTHER_ALGEBRA_WORDS = frozenset(
    "boolean booleans abelian nonabelian commutator commutators quaternion quaternions xor group ring".split()
)
_MODULAR_WORDS = frozenset(
    "mod pmod bmod modulo field fields characteristic idempotent nilpotent unity gf mathbb".split()
)
"""The two patterns above match no card without one of their words. Most cards are spared the search."""
_INDEPENDENT = lazy_regex(r"(?<!not )(?<!n't )\b(?:independent|uncorrelated)")
_IID = lazy_regex(r"\bi\.?i\.?d\b")
_POSITIVE = lazy_regex(r"positive (?:real|number|\$)|(?:are|is|be) (?:all )?positive")
_DISJOINT = lazy_regex(r"(?<!not )(?<!n't )\b(?:disjoint|mutually exclusive)")
_INTEREST_WORDS = ("interest", "discount", "annuit", "present value", "perpetuit")
_ANNUITY_CORNER = lazy_regex(r"\\(?:angl\b|overline\{\w+\}\s*\|)")
_QUALIFIED = lazy_regex(
    r"(?:[\s$,(]|\\q?quad|\\text\w*\{|\\[)\] ,;])*(?:for|if|when|on|unless)\b(?! all (?:real )?\$?\w\b)"
)
_CONDITIONAL = lazy_regex(
    r"(?i:such that|for which|satisf|solution|solve|when|where does)|^\W*For .*(?:[<>≤≥]|\\[lg]e)"
)
_MOST_LOOKED_BACK = 40
_RELATION_STEPS = limits.FORMULA_STEPS // 10


class Setting:
    def __init__(self, card: ReadCard, links: list[Link]) -> None:
        self.card, self.links = card, links
        self.text = text = card.text.lower()
        self._heads: dict[str, list[Link]] = {}
        """The links that define a symbol, by its first letter."""
        self._symbols: set[str | None] = set()
        self._read: dict[Link, tuple[str, Definition] | None] = {}
        self._blamed: set[tuple[Chain, int, int]] = set()
        self.budget, self._reserve = Budget(_RELATION_STEPS), limits.FORMULA_STEPS - _RELATION_STEPS
        words = card.words
        self.is_ordinary_algebra = _OTHER_ALGEBRA_WORDS.isdisjoint(words) or not _OTHER_ALGEBRA.search(text)
        self.mentions_a_modulus = not _MODULAR_WORDS.isdisjoint(words) and bool(_MODULAR.search(text))
        self.is_about_interest = _is_about_interest(text)
        self.laws = named_laws(card) if "\\sim" in text or " with " in text else {}
        deck = deck_definitions(card.define, self.is_about_interest)
        self.deck_definitions, self.deck_conditions, functions, self._initials, self._deck_letters = deck
        self.functions = set(functions)

    def lay_down(self, symbol: str, value: Definition) -> None:
        """As if the deck had defined it, for this card alone."""
        self.deck_definitions = {**self.deck_definitions, symbol: value}
        self._initials |= {symbol[0]}

    def renewed_budget(self) -> Budget:
        """For the next relation, so that one that is too hard does not cost all the others their check."""
        spent = min(_RELATION_STEPS - max(self.budget.steps, 0), self._reserve)
        self.budget.steps, self._reserve = max(self.budget.steps, 0) + spent, self._reserve - spent
        return self.budget

    def is_modular(self, link: Link) -> bool:
        """Identities still hold there, and so does much else."""
        field, front = link.chain.field, self.card.front
        near = clauses.before(field, link.left.start) + clauses.after(field, link.right.end) if link.claim else ""
        return bool(_MODULAR.search(near) or (front and _MODULAR.search(front.visible)))

    @cached_property
    def reading(self) -> Reading:
        text = self.text
        is_complex = "complex" in text or "imaginary" in text
        # The patterns are slow, and each needs one of a few words.
        is_a_sample = "random sample" in text or (("id" in text or "i.d" in text) and bool(_IID.search(text)))
        may_be_independent = "independent" in text or "uncorrelated" in text
        return Reading(
            imaginary=is_complex,
            complex_symbols=is_complex,
            positive="positive" in text and bool(_POSITIVE.search(text)),
            matrices="matri" in text,
            symmetric="symmetric" in text or "covariance matri" in text,
            independent=is_a_sample or (may_be_independent and bool(_INDEPENDENT.search(text))),
            identical=is_a_sample or "identically" in text,
            disjoint=("disjoint" in text or "mutually exclusive" in text) and bool(_DISJOINT.search(text)),
        )

    def is_first_to_blame(self, link: Link, part: Node) -> bool:
        """One slip spoils the links on both sides of it, and is reported once."""
        place = (link.chain, part.start, part.end)
        is_first = place not in self._blamed
        self._blamed.add(place)
        return is_first

    def defines(self, letter: str) -> bool:
        return letter in self._heads or letter in self.laws or letter in self._initials

    def has_only_values_for(self, letter: str) -> bool:
        """If so, another number for it starts another case."""
        return all(link.right.closed for link in self._heads.get(letter, ())) and letter not in self.deck_definitions

    def has_defined(self, head: Side) -> bool:
        """Whether a definition so far is of this very symbol, or of a function or a family with its letter."""
        letter = head.outline.first_letter
        is_general = head.outline.tokens[-1].kind in (")", "'") or "^" in head.outline.kinds
        in_the_deck = letter in self._initials or letter in self.laws
        return in_the_deck or head.symbol in self._symbols or (letter in self._heads and is_general)

    def is_repeated(self, link: Link, letter: str) -> bool:
        """Whether a recent definition of a letter is this very link."""
        recent = self._heads.get(letter, ())[-3:]
        return any(each.blanked == link.blanked and spelled(each.tokens) == spelled(link.tokens) for each in recent)

    def letters_behind(self, link: Link, letters: frozenset[str] | None = None) -> set[str]:
        """Those of the definitions and distributions that some letters of a link lead to."""
        pending, found = set(letters or link.letters), set(self._deck_letters)
        while pending:
            letter = pending.pop()
            behind = set().union(*(each.letters for each in self._heads.get(letter, ())[-3:]))
            behind.update(
                symbol for law in self.laws.get(letter, ()) for each in law.parameters for symbol in names_of(each)
            )
            found, pending = found | behind, pending | (behind - found)
        return found

    def note_definition(self, link: Link, head: Side) -> None:
        link.fate = Fate.DEFINES
        self._symbols.add(head.symbol)
        self._heads.setdefault(head.outline.first_letter, []).append(link)
        if head.outline.tokens[-1].kind == ")" and (found := self.definition_in(link)) and found[0][-1] == "(":
            self.functions.add(found[0][:-1])

    def definition_in(self, link: Link) -> tuple[str, Definition] | None:
        """Read only when some other formula turns out to need it."""
        if link not in self._read:
            self._read[link] = None
            try:
                left, right = link.typed(self.card.conventions, self.functions)
            except UnsupportedError:
                return None
            if found := defined_by(left, right) or defined_by(right, left):
                key, parameters, body = found
                is_firm = self._lays_down_a_function(link, key[:-1]) if key[-1] == "(" else link.is_premise
                if key[-1] == "(" and _QUALIFIED.match(link.chain.field.visible, link.chain.end):
                    domain = self.inequalities_for(link, frozenset(parameters)) or interval_after(
                        link.chain, parameters[0]
                    )
                    body = op("within", body, *(side for pair in domain for side in pair))
                    is_firm &= bool(domain)
                text = link.chain.field.visible[link.left.start : link.right.end]
                self._read[link] = key, Definition(parameters, body, is_firm, text)
        return self._read[link]

    def _lays_down_a_function(self, link: Link, function: str) -> bool:
        """`f(n) = n` is an equation after "such that", or once the card has said something else of `f`."""
        earlier = self.links[max(link.order - _MOST_LOOKED_BACK, 0) : link.order]
        is_first = all(function not in each.letters or each.chain is link.chain for each in earlier)
        return is_first and not _CONDITIONAL.search(clauses.before(link.chain.field, link.chain.start))

    def definitions_for(self, link: Link) -> dict[str, Definition]:
        """Those in force at a link that its letters lead to. A symbol that the card defines twice is not firm."""
        found = {**self._usual_moments(link), **self.deck_definitions}
        pending, seen = {*link.letters, *self._deck_letters}, set()
        while pending:
            seen.add(letter := pending.pop())
            others = [each for each in self._heads.get(letter, ())[-_MOST_LOOKED_BACK:] if each is not link]
            read = [(other, *entry) for other in others if (entry := self.definition_in(other))]
            for other, key, definition in read:
                if other.order < link.order or (other.order <= link.order + 3 and other.word_before == "where"):
                    is_redefined = not other.is_premise and bool(link.left.symbol) and self._has_key(link, key)
                    is_alone = sum(key == each for _, each, _ in read) == 1 and not is_redefined
                    found[key] = definition._replace(firm=definition.firm and is_alone)
                    pending |= other.letters - seen
        return found

    def _has_key(self, link: Link, key: str) -> bool:
        return (found := self.definition_in(link)) is not None and found[0] == key

    def _usual_moments(self, link: Link) -> dict[str, Definition]:
        """Beside the mean or variance of one variable, μ and σ are its own."""
        if link.letters.isdisjoint("μσ") or not any(token.text in ("E", "Var", "var") for token in link.tokens):
            return {}
        variables = sorted(link.letters & set("XYZ"))
        has_other_parameters = any("α" <= letter <= "ω" for letter in link.letters - {"μ", "σ"}) or "\\sim" in self.text
        if len(variables) != 1 or variables[0] in self.laws or has_other_parameters:
            return {}
        (letter,) = variables
        is_a_sample = any(token.kind in ("accent", "sum") for token in link.tokens)
        variable = op("index", name(letter), number(1)) if is_a_sample else name(letter)
        return {
            "μ": Definition((), op("E", variable), True, f"μ = E({letter})"),
            "σ": Definition((), op("SD", variable), True, f"σ = SD({letter})"),
        }

    def neighbours_of(self, link: Link) -> Iterator[Link]:
        """The card's equations and definitions that have a letter of this link, nearest first."""
        near = self.links[max(link.order - _MOST_LOOKED_BACK, 0) : link.order + _MOST_LOOKED_BACK]
        for other in sorted({*near, *self.links[:5]}, key=lambda each: (abs(each.order - link.order), each.order)):
            is_unproved = other.fate in UNPROVED and not (other.claim and other.claim.role is Role.DENIED)
            if other is not link and is_unproved and not link.letters.isdisjoint(other.letters):
                yield other

    def inequalities_for(self, link: Link, letters: frozenset[str]) -> list[Equation]:
        """Those on these letters alone, in the question or in the link's own sentence. The smaller side is first."""
        found: list[Equation] = []
        if not self._comparisons:
            return found
        field, start = link.chain.field, clauses.sentence_start(link.chain.field, link.right.start)
        end = link.right.end + len(clauses.after(field, link.right.end))
        for claim in self._comparisons:
            is_near = claim.field is field and start <= claim.relation.start <= end and claim.chain is not link.chain
            used = letters_in(claim.left.tokens + claim.right.tokens)
            if (is_near or (claim.field is self.card.front and field is not claim.field)) and used and used <= letters:
                try:
                    sides = resolved((claim.left, claim.right), {}, self.functions)
                except UnsupportedError:
                    continue
                # Anything but a plain bound is more likely what the card sets out to prove.
                if all(label((called(side, "abs") or (side,))[0]) or not any(symbols(side)) for side in sides):
                    found.append(Equation(*(sides if claim.relation.text in "<≤" else reversed(sides))))
        return found

    @cached_property
    def _comparisons(self) -> list[Claim]:
        claims = (
            claim for claim in self.card.claims if claim.relation.text in "<≤>≥" and claim.role is not Role.DENIED
        )
        return [claim for claim in claims if claim.left.tokens and claim.right.tokens][:_MOST_LOOKED_BACK]


def _is_about_interest(text: str) -> bool:
    for word in _INTEREST_WORDS:
        if word in text:
            return True
    return ("angl" in text or "overline" in text) and bool(_ANNUITY_CORNER.search(text))
