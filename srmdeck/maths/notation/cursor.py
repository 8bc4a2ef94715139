"""What the parser's rules share: the tokens, the reading in force, and what has been noticed on the way."""

from srmdeck.maths.notation.numerals import as_list
from srmdeck.maths.notation.readings import Ambiguity, Choices
from srmdeck.maths.notation.tokens import Token
from srmdeck.text.numerals import has_thousands, may_be_decimal_comma, with_decimal_point

_MOST_TOKENS_READ = 200_000


class UnreadableError(Exception):
    """The tokens are not an expression that we know."""


class Notes:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self.ambiguities: list[Ambiguity] = []
        self.doubtful = False
        """Whether the tokens may well mean something that no reading covers."""
        self.has_names = False
        self.read_digits = False
        """Whether a rule split a number or went by its value, so that other digits may give another tree."""
        self.degree_signs = 0
        self.depth = 0
        self.tokens_read = 0
        """Counts a token again each time that a rule goes back over it."""

    @property
    def is_exhausted(self) -> bool:
        return self.tokens_read > _MOST_TOKENS_READ

    def choose(self, ambiguity: Ambiguity) -> int:
        if ambiguity not in self.ambiguities:
            self.ambiguities.append(ambiguity)
        return self._choices.get(ambiguity, 0) if self._choices else 0


class Cursor:
    def __init__(self, tokens: list[Token], notes: Notes) -> None:
        end = tokens[-1].end if tokens else 0
        self.tokens = [*tokens, Token("end", "", end, end)]
        self.position = 0
        self.notes = notes

    def take(self) -> Token:
        token = self.tokens[self.position]
        if token.kind == "end":
            raise UnreadableError
        self.position += 1
        return token

    def accept(self, kind: str) -> bool:
        found = self.tokens[self.position].kind == kind
        self.position += found
        return found

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[min(self.position + ahead, len(self.tokens) - 1)]

    @property
    def last_end(self) -> int:
        return self.tokens[self.position - 1].end

    def group_end(self) -> int:
        """The position after the bracket that closes the one at the cursor."""
        depth = 0
        for position in range(self.position, len(self.tokens)):
            kind = self.tokens[position].kind
            depth += (kind == "(" or kind == "{") - (kind == ")" or kind == "}")
            if not depth:
                self.notes.tokens_read += (position - self.position) // 8
                return position + 1
        raise UnreadableError

    def take_group(self) -> list[Token]:
        """The tokens inside the brackets at the cursor."""
        start, self.position = self.position, self.group_end()
        return self.tokens[start + 1 : self.position - 1]

    def take_argument(self) -> list[Token]:
        """What TeX takes as one argument: a group, or a single character or command."""
        token = self.peek()
        if token.kind == "{" or token.text == "{":
            return self.take_group()
        if token.kind == "number" and len(token.text) > 1 and token.text[0].isdigit() and token.text[1] in "0123456789":
            self.notes.read_digits = True
            self.tokens[self.position] = Token("number", token.text[1:], token.start + 1, token.end)
            return [Token("number", token.text[0], token.start, token.start + 1)]
        if token.kind in ("frac", "binom", "sqrt", "accent"):
            first = self.position
            self.position += 1
            parts = [self.take_braced() for _ in range(2 if token.kind in ("frac", "binom") else 1)]
            return [self.tokens[first], *(each for part in parts for each in part)]
        return [self.take()]

    def take_braced(self) -> list[Token]:
        self.notes.depth += 1
        if self.notes.depth > 200:
            raise UnreadableError
        start = self.peek().start
        inner = self.take_argument()
        self.notes.depth -= 1
        return [Token("{", "{", start, start), *inner, Token("}", "}", self.last_end, self.last_end)]


def with_commas_settled(tokens: list[Token], notes: Notes) -> list[Token]:
    """Decide whether each comma between digits marks thousands, marks decimals or separates two numbers."""
    settled: list[Token] = []
    holds_items: list[str] = []
    for token in tokens:
        if token.kind in ("(", "{"):
            holds_items.append(
                "always" if settled and settled[-1].kind == "_" else "maybe" if token.kind == "(" else ""
            )
        elif token.kind in (")", "}") and holds_items:
            holds_items.pop()
        if token.kind != "numeral":
            settled.append(token)
            continue
        place = holds_items[-1] if holds_items and "{" not in token.text else ""
        if has_thousands(token.text):
            choice = notes.choose(Ambiguity.THOUSANDS)
            is_list = place == "always" or (place == "maybe" and choice == 2)
            is_decimal = choice == 1 and may_be_decimal_comma(token.text)
        else:
            is_list = place == "always" or (place == "maybe" and not notes.choose(Ambiguity.COMMA))
            is_decimal = True
        if is_list:
            settled += as_list(token.text, token.start)
        else:
            settled.append(token.as_kind("number", with_decimal_point(token.text) if is_decimal else token.text))
    return settled
