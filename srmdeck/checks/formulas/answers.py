"""An `answer` that is written in LaTeX, or has a formula on its right."""

from contextlib import suppress
from itertools import pairwise

from srmdeck.checks.formulas import identities, triage
from srmdeck.checks.formulas.engine.definitions import Definition, Expander
from srmdeck.checks.formulas.engine.trees import UnsupportedError, is_call, label, number
from srmdeck.checks.formulas.engine.trial import Equation, Premises, Trial
from srmdeck.checks.formulas.evidence import evidence_in
from srmdeck.checks.formulas.examination import Examination
from srmdeck.checks.formulas.findings import false_formula
from srmdeck.checks.formulas.links import Link, links_in
from srmdeck.checks.formulas.notations import in_symbols, symbol_for, written_tokens
from srmdeck.checks.formulas.setting import Setting
from srmdeck.checks.record import Ruling, unchecked
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import Chain
from srmdeck.claims.sides import side_of
from srmdeck.deck import Answer
from srmdeck.diagnostics import Finding, Rule, TextError, shorten
from srmdeck.expand.scope import Scope, unknown_names
from srmdeck.maths.errors import ExhaustedError
from srmdeck.maths.expressions import parse_expression
from srmdeck.maths.notation.tokens import Token, split_at
from srmdeck.maths.tree import Constant, Name, Node, called, walk
from srmdeck.text.field import Field

_MOST_SIDES = 200


class WrittenAnswer:
    """It may use the names under `given` and `compute`, and what the question and the deck define."""

    def __init__(self, field: Field, card: ReadCard, scope: Scope) -> None:
        self._field, self._card, self._scope = field, card, scope
        self._tokens = written_tokens(field.text)
        self._setting = setting = Setting(card, [link for link in links_in(card) if link.is_premise])
        for link in setting.links:
            if head := triage.head_of(link):
                setting.note_definition(link, head)
        spellings = {token.text for token in self._tokens}
        for key in (key for key in scope.names if key in field.text or symbol_for(key) in spellings):
            value = Constant(scope.evaluate(field.path, Name(key, 0, 0)), 0, 0)
            setting.lay_down(symbol_for(key), Definition((), value, True, key))

    def _link(self, left: list[Token], right: list[Token], trees: tuple[Node | None, Node | None]) -> Link:
        sides = [side_of(left), side_of(right)]
        return Link(Chain(self._field, "", sides), sides[0], sides[1], len(self._setting.links), trees=trees)

    def calculation(self, end: int) -> Node | None:
        """What stands before `end`, as a tree that the evaluator can compute. None if it has an unknown."""
        tokens = [token for token in self._tokens if token.end <= end]
        if not tokens:
            return None
        link, setting = self._link(tokens, tokens, (None, number(0))), self._setting
        with suppress(UnsupportedError, ExhaustedError):
            definitions = setting.definitions_for(link)
            side = Expander(definitions, setting.budget).expand(
                link.typed(self._card.conventions, setting.functions, definitions).left
            )
            trial = Trial(Equation(side, number(0)), setting.reading, Premises(setting.laws), setting.budget)
            return None if trial.symbols else trial.lowering.lower(side)._replace(start=0, end=end)
        return None

    def judged(self, backs: list[Field]) -> tuple[Answer, Ruling]:
        """Raises `TextError` if it is not two formulas with `=` between them."""
        text = self._field.text
        runs, relations = split_at(self._tokens, "relation")
        if len(runs) != 2 or relations[0].text not in "=≈" or not all(runs):
            hint = "write `expression = result`, as in `1/(1+exp(-0.6)) = 0.6457` or `derivative(x^2, x) = 2*x`"
            raise TextError(Rule.BAD_EXPRESSION, "an answer ends in `= number` or `= formula`", 0, len(text), hint)
        middle = relations[0]
        trees = self._expression(0, middle.start, runs[0]), self._expression(middle.end, len(text), runs[1])
        answer = Answer(text[: middle.start].strip(), text[middle.end :].strip())
        link, span = self._link(runs[0], runs[1], trees), (runs[1][0].start, runs[1][-1].end)
        examination = Examination(link, self._setting)
        try:
            ruling = identities.by_itself(examination) or identities.by_premises(examination)
            if not ruling and trees[0] and label(trees[0]) and (unknown := self._unknown_in(trees[0], examination)):
                raise TextError(unknown.rule, unknown.message, *unknown.within or span, unknown.hint)
            if not ruling and (evidence := evidence_in(examination, was_asked=True)):
                return answer, false_formula(evidence, span)
        except ExhaustedError:
            ruling = None
        if not ruling:
            return answer, unchecked(
                span, "this cannot be shown to hold for all values", "state the conditions it needs"
            )
        if backs and not self._is_shown(link, backs, examination):
            message = f"the back does not show a formula equal to {shorten(answer.value)}"
            ruling = ruling._replace(finding=Finding(Rule.ANSWER_NOT_SHOWN, message, (), span, "make the two agree"))
        return answer, ruling

    def _unknown_in(self, tree: Node, examination: Examination) -> Finding | None:
        """A lone name that nothing defines is more likely mistyped than wrong."""
        is_defined = any(label(tree) in attempt.definitions for attempt in examination.attempts)
        return None if is_defined else next(unknown_names(self._field.path, tree, self._scope.names), None)

    def _expression(self, start: int, end: int, tokens: list[Token]) -> Node | None:
        """The side in the language of expressions. None if it is notation, which the link reads for itself."""
        try:
            tree = parse_expression(self._field.text, start, end)
        except TextError:
            if side_of(tokens).tree is None or any(_is_a_misspelt_call(*pair) for pair in pairwise(tokens)):
                raise
            return None
        # `E[X]` is a mean, and no item of a list.
        items = (called(node, "item")[0] for node in walk(tree) if is_call(node, "item"))
        is_operator = any(type(each) is Name and each.name not in self._scope.names for each in items)
        return None if is_operator else in_symbols(tree)

    def _is_shown(self, link: Link, backs: list[Field], examination: Examination) -> bool:
        """The question itself, repeated on the back, is equal to the answer and does not show it."""
        held = examination.attempts[-1]
        chains = [chain for back in backs for span in _parts_of(back) for chain in self._card.formulas_in(back, span)]
        sides = [(chain, side) for chain in chains for side in chain.sides]
        wanted = held.typed.right
        for chain, side in [(chain, side) for chain, side in sides if side.tokens][:_MOST_SIDES][::-1]:
            candidate = Link(
                chain, link.right, side, link.order, trees=(wanted, None), constant_of=held.trial.constant_of
            )
            with suppress(ExhaustedError):
                other = Examination(candidate, self._setting)
                ruling = identities.by_itself(other)
                if ruling and not identities.is_still_to_work_out(other.attempts[-1].typed.right, wanted):
                    return True
        return False


def _is_a_misspelt_call(token: Token, following: Token) -> bool:
    return token.kind == "name" and len(token.text) > 4 and token.text.islower() and following.text == "("


def _parts_of(back: Field) -> list[tuple[int, int] | None]:
    """The whole, and each deletion by itself."""
    return [None, *((cloze.text_start, cloze.text_end) for cloze in back.clozes[:_MOST_SIDES])]
