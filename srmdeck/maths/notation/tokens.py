"""The tokens that both lexers make.

| Kind | What it is |
|---|---|
| `number` | Digits. `numeral` is digits with a comma that has more than one meaning |
| `name`, `word` | A symbol; a word of prose, which its neighbours make a `unit`, a `name` or a `break` |
| `function`, `accent`, `frac`, `binom`, `sqrt`, `sum`, `prod`, `int`, `lim`, `over`, `choose`, `mod` | Take operands |
| `+ - ± * / ÷ : ^ _ ! % ° ' , \\|` | Themselves. `!?` may be a factorial or an exclamation |
| `(`, `)` | Any bracket, named by `text`. `{` and `}` are TeX's invisible ones |
| `set`, `‖`, `&` | One of `∪ ∩ ∖`; either bar of a norm; the end of a matrix's cell or row |
| `relation` | One of `= ≈ < > ≤ ≥` |
| `break`, `soft` | The end of a statement; an end that may be a misreading |
| `gap` | Layout that ends a statement unless an operator bridges it |
| `dots`, `unknown` | What has no value |
"""

from dataclasses import dataclass


@dataclass(slots=True)
class Token:
    """Never changed once made. It is not frozen only because that would make each one slower to build."""

    kind: str
    text: str
    start: int
    end: int

    def as_kind(self, kind: str, text: str | None = None) -> "Token":
        return Token(kind, self.text if text is None else text, self.start, self.end)

    def moved(self, text: str, shift: int) -> "Token":
        """The same token further on in another text, which gives a number its digits."""
        start, end = self.start + shift, self.end + shift
        return Token(self.kind, text[start:end] if self.kind in NUMBERS else self.text, start, end)


ROUND_OR_SQUARE = frozenset("()[]{}")
NUMBERS = ("number", "numeral")
BINARY = frozenset("+-±*/÷")
ENDS_OPERAND = frozenset({"number", "numeral", ")", "}", "%", "°", "!", "!?", "unit", "name"})
STARTS_OPERAND = frozenset(
    {"number", "numeral", "(", "{", "name", "function", "accent", "frac", "binom", "sqrt", "sum", "prod", "int", "lim"}
)


def split_at(tokens: list[Token], kind: str) -> tuple[list[list[Token]], list[Token]]:
    """The runs between the tokens of one kind that are outside all brackets, and those tokens."""
    runs: list[list[Token]] = [[]]
    separators, depth = [], 0
    for token in tokens:
        depth += (token.kind in ("(", "{")) - (token.kind in (")", "}"))
        if token.kind == kind and not depth:
            separators.append(token)
            runs.append([])
        else:
            runs[-1].append(token)
    return runs, separators


def spelled(tokens: list[Token]) -> str:
    """The tokens as one name, the same however they were spaced or braced."""
    return "".join(["^" if token.kind == "^" else token.text for token in tokens if token.kind not in ("{", "}")])
