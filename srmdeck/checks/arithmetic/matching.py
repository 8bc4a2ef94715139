"""Whether a result is right at the digits shown and, if it is not, which number is at fault."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from srmdeck import limits
from srmdeck.diagnostics import Rule, TextError
from srmdeck.maths.arithmetic import add
from srmdeck.maths.estimate import estimate
from srmdeck.maths.rounding import terminating_places
from srmdeck.maths.tree import Call, Constant, Loop, Node, Number, as_number, call, called, numbers_in, rewrite, walk
from srmdeck.maths.values import HALF, ZERO, Exact, Rational, Real, Value, compare, equal, is_number, settle
from srmdeck.text.numerals import power_of_ten

Evaluate = Callable[[Node], Value]

_ROUNDED_INTEGER_DIGITS = 3  # inside a formula, a shorter integer is exact
_PLAINLY_ROUNDED_DIGITS = 3  # before the zeros of a whole number
_SIMPLE_DENOMINATOR = 12
_NEGLIGIBLE = Rational(1, 100)
_ROUNDED_INPUT = 3  # digits
_FLOAT_ERROR = 1e-13
_MOST_SLACK_INPUTS = 40


class Mismatch(NamedTuple):
    source: Node
    """The part of one side whose value the other side gets wrong."""
    value: Real
    result: Node
    """The part at fault: one number wherever one can be singled out."""
    shown: Real
    near: bool = False
    """Whether it is off by less than one unit of its last digit."""

    @property
    def gap(self) -> Exact:
        value, shown = settle(self.value), settle(self.shown)
        return abs(value - shown) / max(abs(value), abs(shown)) if value or shown else ZERO

    @property
    def distance(self) -> Exact:
        """Like `gap`, but it goes on growing: a thousandfold miss is further off than a tenfold one."""
        value, shown = settle(self.value), settle(self.shown)
        return abs(value - shown) / (min(abs(value), abs(shown)) or max(abs(value), abs(shown)) or 1)


def undecided(node: Node, reason: str) -> TextError:
    return TextError(Rule.UNCHECKED, reason, node.start, node.end)


def real(value: Value, node: Node) -> Real:
    if not is_number(value):
        raise undecided(node, "it is not one real number")
    return value


def last_place(number: Number, approximate: bool) -> Exact:
    """What the last digit that counts is worth. An integer's trailing zeros are rounding only after `≈`."""
    if approximate and not number.places and number.value:
        digits = number.digits
        return number.unit * power_of_ten(len(digits) - len(digits.rstrip("0")))
    return number.unit


def _clearly_holds(formula: Node, number: Number) -> bool:
    """The quick test, which most rounded results pass. It accepts only what precise values would, on any machine."""
    value, _, _, places, scale, ending, _ = number
    if not places or ending or type(formula) is not Call or abs(scale) + places > 200:
        return False
    top, bottom = value.as_integer_ratio()
    if top.bit_length() > 900 or not (bounds := estimate(formula)):
        return False
    shown, unit = top / bottom, 10.0 ** (scale - places)
    reach = unit / 2 - abs(shown) * _FLOAT_ERROR
    return 10 * unit < abs(shown) and shown - reach < bounds[0] and bounds[1] < shown + reach


def _clearly_rounded_ends(source: Node, interval: Node) -> list[tuple[Number, Node]]:
    """For `a ± b ≈ (low, high)`, each end with its formula. Empty unless both clearly hold, and are rounded."""
    terms, ends = called(source, "add"), called(interval, "list")
    margin = called(terms[1], "±") if len(terms) == 2 else ()
    low, high = map(as_number, ends) if margin and len(ends) == 2 else (None, None)
    if not low or not high or low.value == high.value:
        return []
    taken = Call("negate", margin, terms[1].start, terms[1].end)
    lower, upper = (Call("add", (terms[0], term), source.start, source.end) for term in (taken, margin[0]))
    holds = _clearly_holds(lower, low) and _clearly_holds(upper, high) and _clearly_differ(lower, low)
    return [(low, lower), (high, upper)] if holds else []


def _clearly_differ(one: Node, other: Node) -> bool:
    """Whether they are two formulas, and their values real and unequal."""
    if type(one) is not Call or as_number(one) or not (first := estimate(one)) or not (second := estimate(other)):
        return False
    return first[1] < second[0] or second[1] < first[0]


class Matcher:
    """Raises `TextError` where it cannot decide."""

    def __init__(self, evaluate: Evaluate, approximate: bool, any_digits: bool = False) -> None:
        self._evaluate, self._any_digits = evaluate, any_digits
        self._approximate = approximate
        self.roundings: list[tuple[Number, Node]] = []
        """Each number that was found to be the value of a formula, with that formula."""

    def match(self, source: Node, result: Node, inside: bool = False) -> Mismatch | None:
        if inside and type(source) is Call and type(result) is Call and source.function == result.function == "negate":
            source, result = source.arguments[0], result.arguments[0]
        if number := as_number(result):
            if _clearly_holds(source, number):
                self.roundings.append((number, source))
                return None
        elif _is_list(result) and (ends := _clearly_rounded_ends(source, result)):
            self.roundings += ends
            return None
        elif _clearly_differ(source, result):
            return self._match_parts(source, result)
        value = self._evaluate(source)
        if number and is_number(value):
            return self._against(source, value, number, may_round=not inside or self._may_be_rounded(number))
        shown = self._evaluate(result)
        if equal(value, shown):
            return None
        if not is_number(value) or not is_number(shown):
            if not isinstance(value, list) and not isinstance(shown, list):
                raise undecided(result, "its sides are not real numbers")
            return self._match_lists(source, value, result, shown)
        if (number := as_number(source)) and (
            mismatch := self._against(result, shown, number, self._may_be_rounded(number))
        ) is None:
            return None
        if number and not inside:
            return mismatch
        return self._match_parts(source, result, (value, shown))

    def _match_parts(self, source: Node, result: Node, values: tuple[Real, Real] | None = None) -> Mismatch | None:
        """For two sides whose values differ."""
        if pairs := self._differing_parts(source, result):
            mismatches = [mismatch for pair in pairs if (mismatch := self.match(*pair, inside=True))]
            if len(mismatches) <= 1:
                return mismatches[0] if mismatches else None
        value, shown = values or (real(self._evaluate(source), source), real(self._evaluate(result), result))
        return self._within_slack(source, value, result, shown)

    def _may_be_rounded(self, number: Number) -> bool:
        return bool(self._approximate or number.places or number.scale or len(number.digits) >= _ROUNDED_INTEGER_DIGITS)

    def _against(self, source: Node, value: Real, number: Number, may_round: bool) -> Mismatch | None:
        if type(value) is Rational and value == number.value:
            self.roundings.append((number, source))
            return None
        if type(value) is not Rational and number.places > 15 and len(number.digits) > limits.PRINTED_DIGITS:
            raise undecided(number, f"only {limits.PRINTED_DIGITS} digits of this value are certain")
        exact = settle(value)
        error, unit = abs(exact - number.value), last_place(number, self._approximate)
        if not may_round or number.ending == "repeats":
            right = near = equal(value, number.value)
        else:
            cut_short = number.ending == "continues" and abs(number.value) <= abs(exact) and error <= unit
            right, near = 2 * error <= unit or cut_short, error < unit
            if not self._approximate and not cut_short:
                if near and not self._any_digits and _is_too_rough(value, number, error):
                    right = near = False
                elif not right:
                    right = _is_plainly_rounded(exact, number, error)
        if right:
            self.roundings.append((number, source))
        return None if right else Mismatch(source, value, number, number.value, near)

    def _match_lists(self, source: Node, value: Value, result: Node, shown: Value) -> Mismatch | None:
        if not isinstance(value, list) or not isinstance(shown, list) or len(value) != len(shown):
            raise undecided(result, "the two sides have different numbers of values")
        pairs = self._differing_parts(source, result)
        if not pairs or _is_list(result):
            # The two values of `±` come in either order.
            is_flipped = len(value) == 2 and _rises(value) != _rises(shown) and _has_two_signs(source, result)
            pairs = [(_item(source, index ^ is_flipped), _item(result, index)) for index in range(len(value))]
        mismatches = [mismatch for pair in pairs if (mismatch := self.match(*pair))]
        return min(mismatches, key=lambda mismatch: mismatch.near, default=None)

    def _differing_parts(self, source: Node, result: Node) -> list[tuple[Node, Node]]:
        """The parts that stand for each other, where one side is the other with some steps worked out."""
        if type(source) is not Call or type(result) is not Call or source.function != result.function:
            return []
        before, after = list(source.arguments), list(result.arguments)
        if any(type(part) is Loop for part in before + after):
            return []
        if len(before) == len(after):
            return list(zip(before, after, strict=True))
        if source.function not in ("add", "multiply") or len(after) > len(before):
            return []
        for end in (0, -1):
            while len(after) > 1 and equal(self._evaluate(before[end]), self._evaluate(after[end])):
                del before[end], after[end]
        return [(call(source.function, *before), after[0])] if len(after) == 1 else []

    def _within_slack(self, source: Node, value: Real, result: Node, shown: Real) -> Mismatch | None:
        """Rearranged sides agree if rounding the decimals that only one of them has can explain the gap."""
        mismatch = Mismatch(source, value, result, shown)
        gap = abs(settle(value) - settle(shown))
        # A short decimal on the left is an input. On the right it may be a step, rounded.
        for whole, rounded, whole_value, fewest in (
            (source, result, value, 1),
            (result, source, shown, _ROUNDED_INPUT),
        ):
            known = {abs(number.value) for number in numbers_in(whole)}
            new = [
                number
                for number in numbers_in(rounded)
                if abs(number.value) not in known
                and number.places
                and not number.ending
                and len(number.digits) >= fewest
            ]
            places = terminating_places(whole_value)
            if new and (places is None or places > max(number.places - number.scale for number in new)):
                slack = sensitivity(self._evaluate, rounded, new)
                if gap <= slack:
                    return None
                if gap <= 2 * slack:
                    raise undecided(result, "rounded steps may explain the difference")
        return mismatch


def _is_too_rough(value: Real, number: Number, error: Exact) -> bool:
    """After `=`, neither `21/6 = 3` nor `0.2 × 0.4 = 0.1` is a rounding, though `√0.00088 = 0.03` is."""
    is_whole = not number.places and not number.scale
    if is_whole and 2 * error == number.unit:
        return True
    vanishes = number.unit / 10 if type(value) is not Rational else ZERO
    if len(number.digits) > 1 or error <= _NEGLIGIBLE * (abs(number.value) or vanishes):
        return False
    in_last_places = settle(value) / number.unit
    is_simple = not 100 % in_last_places.denominator or settle(value).denominator <= _SIMPLE_DENOMINATOR
    return is_whole or is_simple


def _is_plainly_rounded(exact: Exact, number: Number, error: Exact) -> bool:
    """`2,000,000 / 0.85 = 2,352,900`: the value is not whole, and the zeros follow several right digits."""
    is_long = len(number.digits.rstrip("0")) >= _PLAINLY_ROUNDED_DIGITS
    return is_long and exact.denominator != 1 and 2 * error <= last_place(number, approximate=True)


def with_values(tree: Node, values: Mapping[Exact, Real]) -> Node:
    """The tree with other values in place of some of its numbers."""
    return rewrite(
        tree,
        lambda node: (
            Constant(values[node.value], node.start, node.end)
            if type(node) is Number and node.value in values
            else node
        ),
    )


def sensitivity(evaluate: Evaluate, tree: Node, numbers: Iterable[Number]) -> Exact:
    """How far the value can move if each of these numbers is off by half a unit of its last digit."""
    centre, total = real(evaluate(tree), tree), ZERO
    for value, unit in list({number.value: number.unit for number in numbers}.items())[:_MOST_SLACK_INPUTS]:
        moved = (evaluate(with_values(tree, {value: value + side * unit})) for side in (HALF, -HALF))
        total += max(abs(settle(add(real(each, tree), -centre))) for each in moved)
    return total


def _is_list(node: Node) -> bool:
    return type(node) is Call and node.function == "list"


def _has_two_signs(*trees: Node) -> bool:
    return any(type(node) is Call and node.function == "±" for tree in trees for node in walk(tree))


def _rises(pair: list[Value]) -> bool:
    first, second = pair
    return is_number(first) and is_number(second) and compare(first, second) < 0


def _item(tree: Node, index: int) -> Node:
    """The formula for one value of a tree that has several."""

    def pick(node: Node) -> Node:
        if type(node) is Call and node.function == "list":
            if len(node.arguments) <= index:
                raise undecided(tree, "its lists differ in length")
            return node.arguments[index]
        if type(node) is Call and node.function == "±":
            return node.arguments[0] if index else Call("negate", *node[1:])
        return node

    return rewrite(tree, pick)
