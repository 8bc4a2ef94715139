"""Values that a card implies without writing them down, and that a reader would take as read."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import permutations

from srmdeck.checks.origins.mentions import Mention
from srmdeck.checks.origins.sources import Source, Sources
from srmdeck.checks.record import Record
from srmdeck.checks.units import is_a_familiar_ratio
from srmdeck.claims.card import ReadCard
from srmdeck.diagnostics import TextError
from srmdeck.maths.notation.units import Measure, measure_of, unit_in_tex
from srmdeck.maths.rounding import leading_place
from srmdeck.maths.tree import Call, Name, Node, Number, as_number
from srmdeck.maths.values import is_number, settle
from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field
from srmdeck.text.numerals import power_of_ten

_PERIODS = {12: "monthly month months", 4: "quarterly quarter", 2: "semiannually semiannual semi half", 365: "daily"}
_SAMPLES = frozenset({"df", "freedom", "observations", "predictors", "parameters", "groups", "variance"})
_UNIT_AFTER = lazy_regex(
    r"(?:[ ~$*}]|\\[,; ]){0,4}(?:\\(?:text|mathrm)\{(?P<tex>(?:[^{}]|\{[^{}]*\}){1,30})\}"
    r"|-?(?P<plain>°?[^\W\d_]+(?:/\w+)?))"
)
_KELVIN = (273.15, 273)
_MOST_GIVENS, _MOST_PARTS, _SMALL = 12, 300, 10


def measure_after(field: Field, number: Number) -> Measure | None:
    unit = _UNIT_AFTER.match(field.visible, number.end)
    if not unit or field.visible.startswith(("^", "²", "³"), unit.end()) or number.scale:
        return None
    return measure_of(unit["plain"] or unit_in_tex(unit["tex"]) or "")


def from_the_question(mention: Mention, givens: list[Mention], words: frozenset[str]) -> str:
    """How the number follows from the question's own, if it is in one of the few ways that go without saying."""
    size, givens = mention.size, [each for each in givens[:_MOST_GIVENS] if each.number.value]
    periods = [count for count, names in _PERIODS.items() if not words.isdisjoint(names.split())]
    for given in givens if mention.number.value else ():
        ratio = abs(mention.number.value / given.number.value)
        if measure := measure_after(given.field, given.number):
            names = {unit.name for unit in measure.units}
            is_in_kelvin = "degC" in names and any(
                abs((-given.size if given.number.value < 0 else given.size) + zero - size) < 1e-9 for zero in _KELVIN
            )
            if is_in_kelvin or _converts(names, max(ratio, 1 / ratio)):
                return "it is a quantity of the question, in another unit"
        if size > _SMALL and abs(mention.number.value) == given.number.value**2:
            return "it is the square of a number of the question"
        if ratio == Fraction(1, 2) and "diameter" in words:
            return "it is half the diameter that the question gives"
        for count in periods:
            rate = abs(given.number.value) / count
            is_a_rate = given.number.scale == -2 and any(_shows(mention.number, each) for each in (rate, 1 + rate))
            if is_a_rate or (ratio == count and not given.number.scale and not given.number.places):
                return "it is a rate or a term of the question, for each period"
    counts = [each.size for each in givens if not each.number.places and not each.number.scale]
    if not _SAMPLES.isdisjoint(words) and any(n - k - size in (0, 1) for n, k in permutations([*counts, 0], 2)):
        return "it is the degrees of freedom of a sample that the card gives"
    return ""


def _converts(names: set[str], ratio: Fraction) -> bool:
    """Metric units go by thousands, unless they are hundredths or tenths."""
    if ratio != power_of_ten(places := leading_place(ratio)):
        return ratio.denominator in (1, 5) and is_a_familiar_ratio(names, ratio)
    has_a_small_step = any(name.startswith(("cent", "deci", "angstrom", "meter", "dollar")) for name in names)
    return (not places % 3 or has_a_small_step) and is_a_familiar_ratio(names, ratio)


def _shows(number: Number, value: Fraction) -> bool:
    return number.value == value or (
        len(number.digits.lstrip("10")) > 2 and 2 * abs(number.value - value) <= number.unit
    )


def worked_parts(field: Field, card: ReadCard, record: Record) -> list[tuple[int, Sources]]:
    """The value of each part of a formula that has one, such as an annuity or the ends of a `±`, and where it ends."""
    found = []
    trees = (
        side.closed or side.tree
        for chain in card.formulas_in(field)[:_MOST_PARTS]
        for side in chain.sides
        if side.tokens
    )
    for part in [part for tree in trees if tree for part in _closed_parts(tree)][:_MOST_PARTS]:
        with suppress(TextError, OverflowError):
            value, sources = record.evaluate(part), Sources()
            for each in filter(is_number, value if isinstance(value, list) else [value]):
                sources.add(Source(abs(float(settle(each))), None, is_result=True))
            found.append((part.end, sources))
    return found


def _closed_parts(node: Node) -> Iterator[Node]:
    """The formula and its terms and factors, where they have no symbol and are more than a number."""
    if type(node) is not Call or as_number(node):
        return
    if _is_closed(node):
        yield node
    if node.function in ("add", "multiply", "negate", "divide"):
        for argument in node.arguments:
            yield from _closed_parts(argument)


def _is_closed(node: Node) -> bool:
    return type(node) is not Name and (type(node) is not Call or all(map(_is_closed, node.arguments)))
