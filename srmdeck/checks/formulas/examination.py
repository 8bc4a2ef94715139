"""Runs the trials of one link, under each reading that the card allows."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from srmdeck.checks.arithmetic import conventions
from srmdeck.checks.formulas.alternatives import alternatives
from srmdeck.checks.formulas.engine.definitions import Definitions, Expander
from srmdeck.checks.formulas.engine.survey import Survey
from srmdeck.checks.formulas.engine.trees import UnsupportedError, is_antiderivative, label, name, op, shape
from srmdeck.checks.formulas.engine.trial import Equation, Premises, Result, Trial
from srmdeck.checks.formulas.links import Link
from srmdeck.checks.formulas.setting import Setting
from srmdeck.maths.notation.readings import Ambiguity, Choices
from srmdeck.maths.tree import Loop, Name, Node, Number, as_number, called, numbers_in, walk

_MOST_PARSES = 5
_OF_FORMULAS = {
    Ambiguity[name] for name in ("LOG", "ANGLE", "SLASH", "FUNCTION_REACH", "MIXED", "SCRIPT", "THOUSANDS", "COMMA")
}


class Expansion(NamedTuple):
    typed: Equation
    sides: Equation
    """With definitions put in, as are the `conditions`."""
    conditions: list[Equation]
    used: Definitions
    is_usual: bool
    """Whether it was parsed in the way that the card is read."""


class Attempt(NamedTuple):
    typed: Equation
    trial: Trial
    result: Result
    proves: bool
    """False under a reading that the card does not state. That excuses a formula, and verifies nothing."""
    accuses: bool
    """False under a reading that is only there to excuse it."""
    definitions: Definitions
    """Those that it put in."""


class Examination:
    def __init__(self, link: Link, setting: Setting) -> None:
        self.link, self.setting, self.budget = link, setting, setting.budget
        self.attempts: list[Attempt] = []

    @property
    def failures(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.result is Result.FAILS]

    @property
    def is_excused(self) -> bool:
        return any(attempt.result not in (Result.FAILS, Result.UNDECIDED) for attempt in self.attempts)

    def run(self, definitions: Definitions, equations: Sequence[Equation] = ()) -> Attempt | None:
        """The attempt in which the link holds, if there is one."""
        for expansion in self.expansions(definitions, equations):
            if held := self.tried(expansion):
                return held
        return None

    def expansions(self, definitions: Definitions, equations: Sequence[Equation] = ()) -> Iterator[Expansion]:
        """One for each way to parse the link. Definitions that it has no use for end them at once."""
        for choices in islice(self._choices(), _MOST_PARSES):
            try:
                typed = self.link.typed(choices, self.setting.functions, [key for key in definitions if len(key) == 1])
                expander = Expander(definitions, self.budget)
                sides = expand(expander, _parameters(typed) if self.link.chain.lead == "sim" else typed)
                conditions = [expand(expander, each) for each in equations]
            except UnsupportedError:
                continue
            if definitions and not expander.used and not equations:
                return
            is_usual = choices.keys() - self.setting.card.conventions.keys() <= {Ambiguity.LOG}
            yield Expansion(typed, sides, conditions, expander.used, is_usual)

    def tried(self, expansion: Expansion) -> Attempt | None:
        try:
            return self._under_each_reading(*expansion)
        except UnsupportedError:
            return None

    def _under_each_reading(
        self, typed: Equation, sides: Equation, conditions: list[Equation], used: Definitions, is_usual: bool
    ) -> Attempt | None:
        premises = self._premises(typed, conditions)
        premises = premises._replace(inequalities=self.setting.inequalities_for(self.link, self.link.letters))
        survey = Survey([*sides, *(side for each in conditions for side in each)])
        is_decided = False
        for reading, proves, as_last_resort in alternatives(self.setting, survey, bool(conditions)):
            if as_last_resort and is_decided:
                continue
            try:
                trial, result = self._decided(Trial(sides, reading, premises, self.budget, survey))
            except UnsupportedError:
                continue
            accuses = (
                is_usual and not conditions and (proves or not (reading.centred or reading.disjoint or reading.variant))
            )
            self.attempts.append(attempt := Attempt(typed, trial, result, proves, accuses, used))
            is_decided |= result is not Result.UNDECIDED
            if result is Result.HOLDS:
                return attempt
        return None

    def _decided(self, trial: Trial) -> tuple[Trial, Result]:
        result = trial.run()
        # The back may take cases that the bounds of the front leave out.
        is_a_case = result is Result.FAILS and len(self.setting.links) > 1
        if trial.premises.inequalities and (is_a_case or not trial.worlds_admitted):
            trial = Trial(trial.sides, trial.reading, trial.premises._replace(inequalities=()), self.budget)
            result = trial.run()
        if result is Result.UNDECIDED and not trial.premises.equations and (exact := trial.by_sympy()):
            result = exact.run()
            trial.failures = exact.failures
        return trial, result

    def retry(self, attempt: Attempt, typed: Equation) -> Trial:
        """The attempt's trial, for other sides."""
        premises = self._premises(typed, ())._replace(inequalities=attempt.trial.premises.inequalities)
        return Trial(
            expand(Expander(attempt.definitions, self.budget), typed), attempt.trial.reading, premises, self.budget
        )

    def _choices(self) -> Iterator[Choices]:
        card, ambiguities = self.setting.card, [*self.link.left.ambiguities, *self.link.right.ambiguities]
        settled = card.conventions
        if (
            Ambiguity.LOG in ambiguities
            and Ambiguity.LOG not in settled
            and len(bases := conventions.named_in(card, Ambiguity.LOG)) == 1
        ):
            settled = settled | {Ambiguity.LOG: bases[0]}
        yield settled
        for ambiguity in dict.fromkeys(ambiguities):
            if ambiguity in _OF_FORMULAS and ambiguity not in settled:
                yield from (settled | {ambiguity: choice} for choice in range(1, len(ambiguity.value)))

    def _premises(self, typed: Equation, conditions: Sequence[Equation]) -> Premises:
        decimals = [[each for each in numbers_in(side) if _may_be_rounded(each, side)] for side in typed]
        rounded = [each for each in decimals[0] if len(each.digits) > 3]
        rounded += [
            each for each in decimals[1] if len(each.digits) > 1 or self.link.is_approximate or as_number(typed.right)
        ]
        rough = [each for side in decimals for each in side if len(each.digits) > 2]
        return Premises(self.setting.laws, conditions, (), self._constant_of_integration(), rounded, rough)

    def _constant_of_integration(self) -> str | None:
        """After an antiderivative, two forms that each have `+ C` may differ by a constant."""
        link = self.link
        integrals = [side for side in link.chain.sides if "int" in side.outline.kinds]
        sides = (link.left, link.right)
        if not integrals or not all(any(token.text in "CcK" for token in side.tokens) for side in sides):
            return link.constant_of
        for tree in (side.tree for side in integrals):
            if type(tree) is Name and type(tree.structure) is Loop and is_antiderivative(tree.structure):
                return tree.structure.variable
        return link.constant_of


def expand(expander: Expander, typed: Equation) -> Equation:
    """A variable that a derivative or an antiderivative is taken by stays a variable on both sides."""
    inverse, *arguments = called(typed.left, "apply") or (typed.left,)
    function = (label(inverse) or "").removesuffix("^-1")
    if len(arguments) == 1 and function != label(inverse) and expander.knows(f"{function}("):
        typed = Equation(op("apply", name(function), typed.right), arguments[0])  # an inverse undoes its function
    loops = [node for side in typed for node in walk(side) if type(node) is Loop]
    variables = frozenset(each.variable for each in loops if each.kind == "derivative" or is_antiderivative(each))
    return Equation(*(expander.expand(side, variables) for side in typed))


def _parameters(typed: Equation) -> Equation:
    """In `X ~ N(7, 8² + 6²) = N(7, 10²)`, it is the parameters that are equal."""
    left, right = (called(side, "apply") for side in typed)
    if len(left) != len(right) or not left or shape(left[0]) != shape(right[0]):
        return typed
    return Equation(*(op("matrix", op("list", *side[1:])) for side in (left, right)))


def _may_be_rounded(number: Number, side: Node) -> bool:
    """A whole number is exact, unless it is a large result."""
    is_result = as_number(side) is not None
    return number.ending != "repeats" and (
        number.places > 0 or (is_result and (number.value >= 100 or number.scale != 0))
    )
