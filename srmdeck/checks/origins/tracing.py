"""Follows the numbers of a card in reading order, and gives a judgement to each that no relation has settled."""

from functools import cached_property

from srmdeck.checks.arithmetic import wording
from srmdeck.checks.origins import constants, restating
from srmdeck.checks.origins.copies import Copies
from srmdeck.checks.origins.implied import from_the_question, measure_after, worked_parts
from srmdeck.checks.origins.mentions import LOOSE, OPERAND, SETTLED, Mention
from srmdeck.checks.origins.places import is_only_a_number, is_worked, mentions_in
from srmdeck.checks.origins.results import Results
from srmdeck.checks.origins.sources import Source, Sources, size_of
from srmdeck.checks.origins.spelt import in_words, with_scale_word
from srmdeck.checks.record import Record, Ruling, stated, unchecked
from srmdeck.claims import clauses
from srmdeck.claims.card import ReadCard
from srmdeck.diagnostics import KeyPath
from srmdeck.expand.variant import Variant
from srmdeck.judgements import Verdict
from srmdeck.maths.tree import numbers_in
from srmdeck.maths.values import is_number, settle
from srmdeck.text.numerals import Number, lone_number, typed_numbers
from srmdeck.text.tables import Table

_GIVEN = stated("the question gives it")
_REPEATED = stated("it repeats a number of the working")
_FACT = stated("it is a fact on a card that calculates nothing")
_ASIDE = stated("it is not part of the working")
_ASSUMED = stated("the working takes it as given")
_CONSTANT = stated("it is a constant that anyone would use")
_PRINTED = stated("a placeholder or an `answer` gives it")
_FREEDOM = stated("it is the degrees of freedom of a sample that the card gives")
_HALFWAY = stated("it lies halfway between two whole numbers that the card gives")
_NEXT = stated("it is one more or less than a number beside it, as in n(n + 1)")
_OFFERED = stated("a choice gives it")
_PART = stated("it is the value of a formula before it")
_COMPUTED = Ruling(Verdict.VERIFIED, "a placeholder computed it")
_FEW_INPUTS = 4
_SMALL = 10  # up to here, a whole number is as likely to be a count of things on the card


def check(card: ReadCard, record: Record) -> None:
    front = card.front
    givens = mentions_in(front, card, record) if front else []
    is_a_solution = is_worked(card, record, has_inputs=bool(givens))
    mentions = givens.copy()
    for field in card.fields:
        if field is not front:
            mentions += mentions_in(field, card, record, not is_a_solution)
    if mentions and (variant := record.subject.variant) and variant.printed:
        _settle_computed_ones(mentions, card, variant, record)
    if is_a_solution:
        _Tracer(card, record, mentions, givens).run()
        return
    for mention in mentions:
        if mention.place is LOOSE:
            record.add(mention.field, mention.start, mention.end, _GIVEN if mention.field is front else _FACT)


def _settle_computed_ones(mentions: list[Mention], card: ReadCard, variant: Variant, record: Record) -> None:
    """A value that a placeholder worked out was computed twice, by sympy and by the evaluator."""
    if not (loose := [each for each in mentions if each.place is LOOSE and each.field in card.backs]):
        return
    inputs = (each.value if isinstance(each.value, list) else [each.value] for each in variant.scope.draw.values())
    given = {abs(settle(value)) for values in inputs for value in values if is_number(value)}
    computed = {abs(number.value) for text, value in variant.printed if (number := lone_number(text))} - given
    for mention in loose:
        field, number = mention.field, mention.number
        if abs(number.value) in computed and not field.source.is_typed(number.end - 1, number.end):
            record.add(field, number.start, number.end, _COMPUTED)
            mention.place = SETTLED


class _Tracer:
    def __init__(self, card: ReadCard, record: Record, mentions: list[Mention], givens: list[Mention]) -> None:
        self._card, self._record, self._mentions, self._givens = card, record, mentions, givens
        self._has_inputs = bool(givens)
        self._latest: dict[float, Mention] = {}
        """Of the numbers so far, the last of each size."""
        self._passed = 0
        self._known = Sources()
        self._parts: dict[KeyPath, list[tuple[int, Sources]]] = {}
        self._tables: dict[KeyPath, list[Table]] = {}

    def run(self) -> None:
        front, backs = self._card.front, self._card.backs
        for mention in self._mentions:
            if (place := mention.place) is not SETTLED:
                field = mention.field
                is_working = field in backs or field.path[0] == "extra"
                ruling = self._origin(mention) if is_working else _GIVEN if field is front else _ASIDE
                if place is LOOSE or ruling.finding:
                    self._record.add(field, mention.start, mention.end, ruling)
            self._latest[mention.size] = mention
            self._passed += 1

    @property
    def _sources(self) -> Sources:
        """The numbers before the one in hand. Most cards only repeat theirs exactly, and never need this."""
        for each in self._mentions[len(self._known.in_order) : self._passed]:
            self._known.add(Source(each.size, each.number, each.field is self._card.front, each.place is SETTLED))
        return self._known

    def _origin(self, mention: Mention) -> Ruling:
        size, place = mention.size, mention.place
        if earlier := self._latest.get(size):
            in_another_unit = place is LOOSE and earlier.place is SETTLED and self._in_another_unit(mention)
            return in_another_unit or (_GIVEN if earlier.field is self._card.front else _REPEATED)
        number = mention.number
        is_common = constants.is_common(number, size) or (size <= _SMALL and self._is_a_count(mention))
        if is_common and not self._concludes(mention) and not is_only_a_number(mention.field):
            return _CONSTANT
        if size in self._printed:
            return _PRINTED
        if place is LOOSE and size in self._all_results.by_size:
            return _REPEATED
        if place is OPERAND and size in self._offered:
            return _OFFERED
        if not self._has_inputs and self._is_in_a_table(mention):
            return _ASSUMED
        if not self._has_inputs and (place is OPERAND or size in self._operands):
            return self._results.replaced(mention) or self._results.misquoted(mention) or _ASSUMED
        return self._in_another_unit(mention) or self._in_another_form(mention) or self._from_nowhere(mention)

    def _concludes(self, mention: Mention) -> bool:
        """Whether it is the one number of a last sentence that gives an amount, while the last result goes unused."""
        if mention is not self._mentions[-1] or mention.place is not LOOSE or mention.size <= 1:
            return False
        result, field = self._mentions[max(-2, -len(self._mentions))], mention.field
        is_after = result.place is SETTLED and result.field is field and result.claim is not None
        is_apart = is_after and result.number.end <= clauses.sentence_start(field, mention.start)
        return is_apart and restating.is_an_amount_of_something(field, mention.number)

    def _in_another_unit(self, mention: Mention) -> Ruling | None:
        measure = measure_after(mention.field, mention.number) if mention.place is LOOSE else None
        return measure and self._results.in_another_unit(mention, measure)

    def _in_another_form(self, mention: Mention) -> Ruling | None:
        field, number, size, place, claim = mention.field, mention.number, mention.size, mention.place, mention.claim
        is_known = constants.fits_the_subject(number, size, self._card.words, place is OPERAND)
        if is_known and not is_only_a_number(field):
            return _CONSTANT
        sources, roughly = self._sources, restating.is_rough(field, number)
        if source := sources.rounded_to(number, size, roughly):
            return _GIVEN if source.is_given else _REPEATED
        if size in self._spelt or with_scale_word(field.visible, number) in sources.by_size:
            return _GIVEN
        unrounded = self._results.unrounded(mention, self._printed)
        later = [self._all_results] if place is LOOSE else []
        if any(each.rounded_to(number, size, roughly) for each in (unrounded, *later)):
            return _REPEATED
        if source := sources.complement_of(number, size) or unrounded.complement_of(number, size):
            return stated(f"it follows from {source.size:.6g}, as the rest of a whole or as a change")
        if number.places == 1 and size % 1 == 0.5 and {size - 0.5, size + 0.5} <= sources.by_size.keys():
            return _HALFWAY
        beside = [sources.by_size.get(size + step) for step in (1, -1)] if place is OPERAND and claim else []
        if any(
            each
            and each.number
            and claim
            and claim.span[0] <= each.number.start
            and not each.is_given
            and not each.number.places
            for each in beside
        ):
            return _NEXT
        if field.visible[number.start - 2 : number.start] == "_{" and {size + 1, size + 2} & sources.by_size.keys():
            return _FREEDOM
        if reason := from_the_question(mention, self._givens, self._card.words):
            return stated(reason)
        if field.path not in self._parts:
            self._parts[field.path] = worked_parts(field, self._card, self._record)
        earlier = (values for end, values in self._parts[field.path] if end <= number.start)
        return _PART if any(values.rounded_to(number, size, roughly, any_scale=False) for values in earlier) else None

    def _from_nowhere(self, mention: Mention) -> Ruling:
        field, number, size = mention.field, mention.number, mention.size
        lead_in = clauses.before(field, number.start).lower()
        spelt = in_words(lead_in, frozenset(lead_in.replace(",", " ").split()))
        # What a step done in the head would explain is not plainly a misquoted result.
        may_be_new = self._is_in_a_table(mention) or self._sources.is_one_step_away(number, size, spelt)
        misquoted = self._results.replaced(mention)
        if not misquoted and not may_be_new:
            misquoted = self._results.misquoted(mention) or self._copies.miscopied(mention)
        hint = "show its working, or state it under `answer`"
        if (nearest := self._sources.nearest(size)) and nearest.number:
            where = "question" if nearest.is_given else "working"
            hint = f"the nearest is the {wording.as_typed(nearest.number)} of the {where}; otherwise {hint}"
        reason = f"{wording.as_typed(number)} comes from neither the question nor a checked step"
        return misquoted or unchecked((number.start, number.end), reason, hint)

    def _is_a_count(self, mention: Mention) -> bool:
        """A small whole number may count things on the card, unless it seems to stand in for one of the question's."""
        field, number, place, claim = mention.field, mention.number, mention.place, mention.claim
        if number.places or number.scale or is_only_a_number(field):
            return False
        is_calculated_with = place is OPERAND and claim and claim.sources and claim in self._record.rulings
        is_a_count_of_terms = claim and mention.size - 1 == sum(token.kind == "+" for token in claim.left.tokens)
        return not (
            is_calculated_with
            and not is_a_count_of_terms
            and self._leaves_out_a_whole_number
            and mention.size not in self._spelt
        )

    def _is_in_a_table(self, mention: Mention) -> bool:
        if mention.field.path not in self._tables:
            self._tables[mention.field.path] = mention.field.tables
        return any(table.start <= mention.start < table.end for table in self._tables[mention.field.path][:50])

    @cached_property
    def _results(self) -> Results:
        return Results(self._card, self._record, self._mentions)

    @cached_property
    def _copies(self) -> Copies:
        return Copies(self._mentions)

    @cached_property
    def _all_results(self) -> Sources:
        """Wherever they stand: a card may give its answer before the working."""
        sources = Sources()
        for mention in self._mentions:
            if mention.place is SETTLED:
                sources.add(Source(mention.size, mention.number, is_result=True))
        return sources

    @cached_property
    def _leaves_out_a_whole_number(self) -> bool:
        """Whether the question has a small one that the rest of the card never mentions."""
        front = self._card.front
        used = {each.size for each in self._mentions if each.field is not front}
        given = (
            each.number
            for each in self._mentions
            if each.field is front and 2 < each.size < 40 and each.size not in used
        )
        is_data = sum(each.field is front for each in self._mentions) > _FEW_INPUTS
        return not is_data and any(not number.places and not number.scale for number in given)

    @cached_property
    def _offered(self) -> set[float]:
        """A working may try out the choices."""
        texts = [option.text for option in self._record.subject.options]
        return {mention.size for mention in self._mentions if mention.field in texts} if texts else set()

    @cached_property
    def _operands(self) -> set[float]:
        return {mention.size for mention in self._mentions if mention.place is OPERAND}

    @cached_property
    def _printed(self) -> set[float]:
        """What placeholders printed, and what an `answer` works from."""
        variant = self._record.subject.variant
        numbers = [number for formula in self._record.inputs for number in numbers_in(formula)]
        numbers += [number for answer in self._record.answers for number in typed_numbers(answer.value)]
        for text, value in variant.printed if variant else ():
            numbers += [lone_number(text) or Number(settle(value), 0, 0), *typed_numbers(text)]
        return {size_of(number.scaled(scale)) for number in numbers for scale in (0, -2)}

    @cached_property
    def _spelt(self) -> set[float]:
        given = (each for each in self._mentions[:200] if each.field is self._card.front)
        scaled = (with_scale_word(each.field.visible, each.number) for each in given)
        return {*in_words(self._card.text[:20000], self._card.words), *filter(None, scaled)}
