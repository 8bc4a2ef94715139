"""Parses the tokens of one side of a relation into a tree, under one reading of whatever is ambiguous."""

import re
from typing import NamedTuple

from srmdeck import limits
from srmdeck.maths.notation import atoms, calculus, names
from srmdeck.maths.notation.cursor import Cursor, Notes, UnreadableError, with_commas_settled
from srmdeck.maths.notation.numerals import number_of
from srmdeck.maths.notation.readings import Ambiguity, Choices
from srmdeck.maths.notation.tokens import NUMBERS, STARTS_OPERAND, Token, spelled, split_at
from srmdeck.maths.notation.units import SCALES, measure_of
from srmdeck.maths.tree import Call, Constant, Name, Node, Number, as_number, call, called, implied
from srmdeck.maths.values import Rational
from srmdeck.text.numerals import power_of_ten

_JUXTAPOSED = ""
_SPACED_SLASH = " / "
_DIVIDING = frozenset({"/", "÷", _SPACED_SLASH})
_MULTIPLYING = frozenset("*/÷")
_MAY_BE_A_FACTOR = STARTS_OPERAND | {"|", "‖", "dots"}
_INFIX = {"over": "divide", ":": "divide", "choose": "choose", "mod": "mod"}  # each binds more loosely than `+`
_SUFFIXES = frozenset({"^", "!", "!?", "%", "°", "unit", "dots", "'"})
_SCIENTIFIC_RANGE = 400


class Parsed(NamedTuple):
    tree: Node | None
    """None if the tokens cannot be read this way."""
    notes: Notes


def parse(tokens: list[Token], choices: Choices) -> Parsed:
    notes = Notes(choices)
    if len(tokens) == 1 and tokens[0].kind == "number":
        return Parsed(number_of(tokens[0]), notes)
    try:
        if any(token.kind == "numeral" for token in tokens):
            tokens = with_commas_settled(tokens, notes)
        return Parsed(Parser(tokens, notes).whole(), notes)
    except UnreadableError:
        return Parsed(None, notes)


class Parser(Cursor):
    def whole(self) -> Node:
        node = self.sum()
        if self.tokens[self.position].kind != "end":
            raise UnreadableError
        return node

    def inner(self, tokens: list[Token]) -> Node:
        if len(tokens) == 1 and tokens[0].kind == "number":
            return number_of(tokens[0])
        self.notes.tokens_read += len(tokens)
        if self.notes.is_exhausted:
            raise UnreadableError
        return Parser(tokens, self.notes).whole()

    def part(self, tokens: list[Token]) -> Node:
        """As `inner`, but symbols that cannot be read become an opaque leaf."""
        depth = self.notes.depth
        try:
            return self.inner(tokens)
        except UnreadableError:
            self.notes.depth = depth
            return names.opaque(self, tokens)

    def since(self, position: int, structure: Node) -> Name:
        """What was read from `position` on, as one name that arithmetic leaves alone."""
        self.notes.has_names = True
        tokens = self.tokens[position : self.position]
        return Name(spelled(tokens), tokens[0].start, tokens[-1].end, None, structure)

    def items(self, tokens: list[Token]) -> list[Node]:
        return [self.inner(item) for item in split_at(tokens, ",")[0]]

    def descend(self) -> None:
        self.notes.depth += 1
        if self.notes.depth > limits.EXPRESSION_DEPTH:
            raise UnreadableError

    def sum(self) -> Node:
        outer_depth = self.notes.depth
        self.descend()
        first, terms = self.position, [self.term()]
        while (sign := self.tokens[self.position]).kind in ("+", "-", "±") or calculus.is_at_bar(self):
            if sign.kind == "|":
                self.descend()
                terms = calculus.evaluated_terms(self, terms, first)
            else:
                self.position += 1
                terms.append(self._signed(sign, self.term()))
        node = Call("add", tuple(terms), terms[0].start, terms[-1].end) if len(terms) > 1 else terms[0]
        if sign.kind == "set":
            self.position += 1
            other = self.sum()
            other = call("not", other) if sign.text == "∖" else other
            node = self.since(first, call("or" if sign.text == "∪" else "and", node, other))
        elif sign.kind in _INFIX:
            self.position += 1
            # A colon divides in some countries, and means much else in all of them.
            self.notes.doubtful |= sign.kind == ":" or (
                sign.kind == "mod" and (len(terms) > 1 or self.peek(1).kind not in ("end", ")"))
            )
            node = call(_INFIX[sign.kind], node, self.sum())
        self.notes.depth = outer_depth
        return node

    def _signed(self, sign: Token, node: Node) -> Node:
        if sign.kind == "±":
            node = Call("±", (node,), sign.start, node.end)
            return node if sign.text == "±" else call("negate", node)
        return Call("negate", (node,), sign.start, node.end) if sign.kind == "-" else node

    def term(self) -> Node:
        first = self.factor()
        if (kind := self.tokens[self.position].kind) not in _MULTIPLYING and kind not in _MAY_BE_A_FACTOR:
            return first
        operators, factors = [], [first]
        while True:
            token = self.tokens[self.position]
            if token.kind in _MULTIPLYING:
                is_spaced = token.kind == "/" and self.last_end < token.start
                self.position += 1
                operators.append(_SPACED_SLASH if is_spaced else token.kind)
            elif token.kind in _MAY_BE_A_FACTOR and (token.kind not in "|‖" or self._opens_bar(token.kind)):
                if self._skipped_aside(token):
                    continue
                operators.append(_JUXTAPOSED)
            else:
                break
            factors.append(self.factor())
        return self._product(operators, factors)

    def _opens_bar(self, kind: str) -> bool:
        bars = sum(token.kind == kind for token in self.tokens[self.position : self.position + 200])
        return bars % 2 == 0 and self.peek(1).kind not in "_^"

    def _skipped_aside(self, token: Token) -> bool:
        """`12 (3 × 4)` may be a product, or a number and a remark on it."""
        before = self.tokens[self.position - 1]
        after_power = self.tokens[self.position - 2].kind == "^" and before.end < token.start
        if token.kind in NUMBERS and before.kind in ("number", "unit", "%", "°") and not after_power:
            raise UnreadableError
        spaced = token.text == "(" and token.start > before.end and before.kind in ("number", "%", "unit")
        is_outermost = self.notes.depth == 1
        if spaced and is_outermost and token.start - before.end < len("\\left") and self.notes.choose(Ambiguity.ASIDE):
            self.take_group()
            return True
        return False

    def _product(self, operators: list[str], factors: list[Node]) -> Node:
        if sum(type(factor) is Call and factor.function == "list" for factor in factors) > 1:
            self.notes.doubtful = True  # a dot product, a cross product or a product of cycles
        # Only a power of 10 makes a number in scientific notation.
        self.notes.read_digits |= "*" in operators and any(map(_may_be_a_power_of_ten, factors))
        if len(factors) == 2 and operators == ["*"] and (scientific := _scientific(*factors)):
            return scientific
        if _DIVIDING.isdisjoint(operators):
            return Call("multiply", tuple(factors), factors[0].start, factors[-1].end) if operators else factors[0]
        divides_early = any(operator in _DIVIDING for operator in operators[:-1])
        if divides_early and (choice := self.notes.choose(Ambiguity.SLASH)):
            operators, factors = _bind_first(operators, factors, tight_products=choice == 1)
        product = [factors[0]]
        for operator, factor in zip(operators, factors[1:], strict=True):
            if operator in _DIVIDING:
                self.descend()
                product = [call("divide", call("multiply", *product) if len(product) > 1 else product[0], factor)]
            else:
                product.append(factor)
        self.notes.depth -= sum(operator in _DIVIDING for operator in operators)
        return call("multiply", *product) if len(product) > 1 else product[0]

    def factor(self) -> Node:
        first, outer_depth = self.position, self.notes.depth
        token = self.tokens[first]
        if token.kind == "number":
            self.position += 1
            node = self._number(token)
        elif token.kind in ("+", "-", "±"):
            self.position += 1
            self.descend()
            node = self._signed(token, self.factor())
        else:
            self.descend()
            node = atoms.atom(self, token)
        while (kind := self.tokens[self.position].kind) in _SUFFIXES:
            if kind == "dots" and not (type(node) is Number and node.places):
                break
            self.descend()
            node = names.marked(self, node, first) or self._suffixed(node, self.take())
        self.notes.depth = outer_depth
        return node

    def _number(self, token: Token) -> Node:
        number = number_of(token)
        if self.accept("_"):
            base, self.notes.read_digits = self.take_argument(), True
            if token.text in "01" and base and base[0].kind == "name":
                return names.opaque(self, [token, *base])  # a vector of zeros or ones
            return _in_base(token, spelled(base), self.last_end)
        if self.tokens[self.position].kind != "frac" or not token.text.isdigit():
            return number
        position, ahead = self.position, self.tokens[self.position : self.position + 20]  # `\frac12` splits a token
        fraction = atoms.atom(self, self.peek())
        top, bottom = called(fraction, "divide") or (None, None)
        self.notes.read_digits |= type(top) is Number and type(bottom) is Number
        is_proper = (
            type(top) is Number
            and type(bottom) is Number
            and not top.places + bottom.places
            and top.value < bottom.value
        )
        if is_proper and not self.notes.choose(Ambiguity.MIXED):
            return call("add", number, fraction._replace(start=number.end))  # no room for a sign: printed as typed
        self.position, self.tokens[position : position + len(ahead)] = position, ahead
        return number

    def _suffixed(self, node: Node, suffix: Token) -> Node:
        if suffix.kind == "^":
            return self._power(node, suffix)
        if suffix.kind == "!" or (suffix.kind == "!?" and self.notes.choose(Ambiguity.EXCLAMATION)):
            if self.peek().kind == "!":
                raise UnreadableError  # a double factorial
            return Call("factorial", (node,), node.start, suffix.end)
        if suffix.kind == "%" or suffix.text.lower().split()[:1] == ["percent"] or suffix.text.startswith("per cent"):
            return node.scaled(-2) if type(node) is Number else call("multiply", node, implied(Rational(1, 100), node))
        if suffix.kind == "dots":
            assert type(node) is Number
            self.notes.doubtful |= self.position > 3 or self.peek().kind not in ("end", "%", "unit")
            return node._replace(ending=node.ending or "continues")
        if suffix.kind == "°" or suffix.text in ("degree", "degrees"):
            return self._in_degrees(node)
        return self._measured(node, suffix) if suffix.kind == "unit" else node

    def _in_degrees(self, angle: Node) -> Node:
        self.notes.degree_signs += 1
        return call("radians", angle) if self.notes.choose(Ambiguity.DEGREES) else self._quantity(angle, "°")

    def _measured(self, node: Node, unit: Token) -> Node:
        if self.accept("^"):
            self.take_argument()
        word = unit.text.partition(" ")[0].lower()
        if (scale := SCALES.get(word)) and not self.notes.choose(Ambiguity.SCALE):
            node = (
                node.scaled(scale, "basis points" if word == "basis" else word)
                if type(node) is Number
                else call("multiply", node, implied(power_of_ten(scale), node))
            )
        elif word.removesuffix("s") == "dozen" and self.notes.choose(Ambiguity.DOZEN):
            node = call("multiply", node, implied(12, node))
        if measure := measure_of(unit.text):
            spelling = re.match(rf".*?{re.escape(measure.units[-1].spelling)}\S*", unit.text)
            return self._quantity(node, spelling[0] if spelling and measure_of(spelling[0]) == measure else unit.text)
        return node

    def _quantity(self, amount: Node, unit: str) -> Node:
        """Only the check of units asks for these. Everywhere else a unit is a label."""
        if not self.notes.choose(Ambiguity.UNITS):
            return amount
        return call("quantity", amount, Constant(unit, amount.end, amount.end))

    def _power(self, base: Node, caret: Token) -> Node:
        following = self.peek()
        if following.kind == "°" or (following.kind == "{" and self.peek(1).kind == "°"):
            self.take_argument()
            return self._in_degrees(base)
        exponent = self.exponent(caret)
        if type(base) is Name and base.name == "e" and base.otherwise:
            return Call("exp", (exponent,), base.start, self.last_end)
        return Call("power", (base, exponent), base.start, self.last_end)

    def exponent(self, caret: Token) -> Node:
        """TeX raises one character; plain text raises a whole number or bracket."""
        following = self.peek()
        many_digits = following.kind == "number" and len(following.text) > 1
        if caret.text == "plain" or following.kind in ("-", "(") or (many_digits and "." in following.text):
            return self.factor()
        if many_digits and self.notes.choose(Ambiguity.SCRIPT):
            return number_of(self.take())
        return self.inner(self.take_argument())


def _in_base(digits: Token, base: str, end: int) -> Node:
    """`21_3` is seven."""
    try:
        return Constant(Rational(int(digits.text[:200], int(base) or 1)), digits.start, end)
    except ValueError:
        raise UnreadableError from None


def _may_be_a_power_of_ten(node: Node) -> bool:
    power = called(node, "power")
    return bool(power) and type(power[0]) is Number


def _scientific(mantissa: Node, power: Node) -> Node | None:
    """`3.33 × 10^-4` is one number, whose last digit is worth 10^-6."""
    if (quantity := called(power, "quantity")) and (amount := _scientific(mantissa, quantity[0])):
        return call("quantity", amount, quantity[1])
    if type(power) is not Call or power.function != "power":
        return None
    number, base, exponent = as_number(mantissa), power.arguments[0], as_number(power.arguments[1])
    if not number or not exponent or type(base) is not Number or base.value != 10 or exponent.places or exponent.scale:
        return None
    if number.scale or abs(exponent.value) > _SCIENTIFIC_RANGE:
        return None
    scaled = number.scaled(int(exponent.value.numerator))
    return (
        scaled
        if type(mantissa) is Number
        else Call("negate", (scaled._replace(value=-scaled.value, start=scaled.start + 1),), number.start, number.end)
    )


def _bind_first(operators: list[str], factors: list[Node], tight_products: bool) -> tuple[list[str], list[Node]]:
    """Join some neighbours before the rest: those of `2(4)` and `2×10^3`, or else those of `3/4`."""
    remaining: list[str] = []
    joined = [factors[0]]
    just_joined = False
    slash = "/" if "/" in operators else _SPACED_SLASH
    for operator, factor in zip(operators, factors[1:], strict=True):
        if tight_products and (operator == _JUXTAPOSED or (operator == "*" and _scientific(joined[-1], factor))):
            before = joined[-1].arguments if just_joined and type(joined[-1]) is Call else (joined[-1],)
            joined[-1], just_joined = Call("multiply", (*before, factor), before[0].start, factor.end), True
        elif not tight_products and operator == slash and not just_joined:
            joined[-1], just_joined = call("divide", joined[-1], factor), True
        else:
            remaining.append(operator)
            joined.append(factor)
            just_joined = False
    return remaining, joined
