"""Formulas that stand outside a card's text or its relations: the deck's `define`, and `X ~ Bin(10, 0.3)`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from srmdeck.checks.formulas.engine.laws import Law, laws_named
from srmdeck.checks.formulas.engine.trees import UnsupportedError, label, name, number, op
from srmdeck.checks.formulas.engine.trial import Equation
from srmdeck.checks.formulas.links import resolved
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import Chain
from srmdeck.claims.sides import Side, side_of
from srmdeck.diagnostics import Finding, Rule
from srmdeck.maths.notation.tex import tex_tokens
from srmdeck.maths.notation.tokens import Token, spelled, split_at
from srmdeck.maths.notation.vocabulary import MEANINGS
from srmdeck.maths.tree import Loop, Name, Node, called, rewrite
from srmdeck.patterns import lazy_regex
from srmdeck.text.regions import Kind

_WORD = lazy_regex(r"(?<![\\A-Za-z])[A-Za-z]{2,}")
_PARAMETER = r"(?:\\[a-z]+=)?(?P<{}>-?\d+(?:\.\d+)?|\\[a-z]+(?:\^2)?)"
_IN_WORDS = lazy_regex(
    r"\b(?P<variable>[A-Z]) (?:is|be|has|follows) (?:an? )?(?P<family>[Pp]oisson|exponential|normal)(?:ly)?"
    rf"(?: distribut\w+| random variable)? with (?P<named>mean|rate|parameter) {_PARAMETER.format('first')}"
    rf"(?: and (?P<spread>variance|standard deviation) {_PARAMETER.format('second')})?(?=[.,;](?:\s|$))"
)
_PARAMETER_WORDS = {"exp": ("rate", "with mean"), "gamma": ("rate", "scale"), "geom": ("trials", "failures")}
_DEGREES_OF_FREEDOM = lazy_regex(r"\\chi\^\{?2\}?_(?:(\w)|\{([^{}]*)\})")
_INTERVAL = lazy_regex(r"\W{0,4}on \W{0,3}[\[(](-?\d{1,9}(?:\.\d{1,9})?), ?(-?\d{1,9}(?:\.\d{1,9})?)[\])]")
_DELIMITERS = lazy_regex(r"\\[()\[\]]|\$")


def written_tokens(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """Of a formula in LaTeX, or in the plain way that people type one: `theta^(n+1)`."""
    blanked = _DELIMITERS.sub(lambda mark: " " * len(mark[0]), text)
    end = len(text) if end is None else end
    tokens: list[Token] = []
    for word in _WORD.finditer(blanked, start, end):
        if (meaning := MEANINGS.get(f"\\{word[0]}")) and meaning[0] == "name":
            tokens += (*tex_tokens(blanked, start, word.start()), Token(*meaning, *word.span()))
            start = word.end()
    tokens += tex_tokens(blanked, start, end)
    marked = [
        one.as_kind("^", "plain") if one.kind == "^" and other.text in "(-" else one for one, other in pairwise(tokens)
    ]
    return marked + tokens[-1:]


@lru_cache(maxsize=64)
def deck_equations(define: tuple[str, ...]) -> list[Equation | None]:
    """None for one that cannot be read."""
    sides = [[side_of(tokens) for tokens in split_at(written_tokens(text), "relation")[0]] for text in define]
    return [_equation(each) if "=" in text else None for each, text in zip(sides, define, strict=True)]


def unreadable_definitions(define: tuple[str, ...]) -> list[Finding]:
    hint = "write one equation, such as `v = 1/(1+i)`, in plain text or LaTeX"
    return [
        Finding(Rule.BAD_EXPRESSION, "this cannot be read as an equation", ("define", index), (0, len(text)), hint)
        for index, (text, equation) in enumerate(zip(define, deck_equations(define), strict=True))
        if equation is None
    ]


def _equation(sides: list[Side]) -> Equation | None:
    try:
        return Equation(*resolved(sides, {}, ())) if len(sides) == 2 and all(side.tokens for side in sides) else None
    except UnsupportedError:
        return None


def interval_after(chain: Chain, variable: str) -> list[Equation]:
    """The bounds in `f(x) = 2x on [0, 1]`, the smaller side of each first."""
    said = _INTERVAL.match(chain.field.visible, chain.end)
    low, high = resolved([side_of(written_tokens(end)) for end in said.groups()], {}, ()) if said else (None, None)
    return [Equation(low, name(variable)), Equation(name(variable), high)] if low and high else []


def named_laws(card: ReadCard) -> dict[str, list[Law]]:
    """By variable. One that is given two distributions has none."""
    found: dict[str, list[tuple[str, list[Law]]]] = {}
    for variable, distribution in _distributed(card) if "\\sim" in card.text else ():
        try:
            (symbol,) = resolved([side_of(variable)], {}, ())
            opener = next(index for index, token in enumerate(distribution) if token.text == "(" and token.kind == "(")
            parameters = split_at([_parted(each) for each in distribution[opener + 1 : -1]], ",")[0]
            trees = resolved([side_of(split_at(each, "relation")[0][-1]) for each in parameters], {}, ())
        except (UnsupportedError, StopIteration):
            continue
        if name := label((called(symbol, "index") or (symbol,))[0] if spelled(variable).endswith("_i") else symbol):
            found.setdefault(name, []).append(
                (spelled(distribution), _as_worded(laws_named(spelled(distribution[:opener]), trees), card))
            )
    text = card.front.visible if card.front else card.text
    names_a_law = "oisson" in text or "exponential" in text or "normal" in text
    for said in _IN_WORDS.finditer(_DELIMITERS.sub("", text)) if names_a_law else ():
        with suppress(UnsupportedError):
            found.setdefault(said["variable"], []).append((said[0], _law_in_words(said)))
    return {name: laws[0][1] for name, laws in found.items() if len(dict(laws)) == 1 and laws[0][1]}


def _as_worded(laws: list[Law], card: ReadCard) -> list[Law]:
    """The card's words may say which parameters it means."""
    first, second = _PARAMETER_WORDS.get(laws[0].family if laws else "", ("", ""))
    said = [law for law, word in zip(laws, (first, second), strict=False) if word and word in card.text.lower()]
    return said if len(said) == 1 else laws


def _law_in_words(said: re.Match[str]) -> list[Law]:
    first, *rest = resolved([side_of(written_tokens(each)) for each in (said["first"], said["second"]) if each], {}, ())
    match said["family"].lower(), said["named"], said["spread"]:
        case "poisson", _, None:
            return [Law("pois", [first])]
        case "exponential", ("mean" | "rate") as named, None:
            return [Law("exp", [first if named == "rate" else op("divide", number(1), first)])]
        case "normal", "mean", ("variance" | "standard deviation") as spread:
            return [Law("norm", [first, op("sqrt", rest[0]) if spread == "variance" else rest[0]])]
    return []


def _parted(token: Token) -> Token:
    return token.as_kind(",") if token.text == ";" else token


def _distributed(card: ReadCard) -> Iterator[tuple[list[Token], list[Token]]]:
    """The tokens on either side of each `~`."""
    for field in card.fields:
        for region in field.regions if field.path not in card.false_paths else ():
            text = field.visible
            if region.kind is Kind.MATHS and text.find("\\sim", region.inner_start, region.inner_end) >= 0:
                # A comma between the digits of two parameters is no decimal comma.
                written = _DEGREES_OF_FREEDOM.sub(r"\\chi^2(\1\2)", text[region.inner_start : region.inner_end])
                spaced = written.replace(",", ", ").replace("\\, ", "\\,")
                tokens = tex_tokens(spaced, 0, len(spaced))
                statements = split_at(
                    [each.as_kind(",") if each.kind in ("gap", "relation") else each for each in tokens], ","
                )[0]
                for statement in statements:
                    runs, marks = split_at(statement, "break")
                    for before, mark, after in zip(runs, marks, runs[1:], strict=False):
                        if mark.text == "sim" and before and after and after[-1].text == ")":
                            yield before, after


def symbol_for(word: str) -> str:
    """`beta_0` in an expression is the `β_0` of a formula."""
    stem, mark, index = word.partition("_")
    kind, letter = MEANINGS.get(f"\\{stem}", ("", ""))
    return letter + mark + index if kind == "name" else word


def in_symbols(tree: Node) -> Node:
    def renamed(node: Node) -> Node:
        if type(node) is Name:
            return (
                node.otherwise
                if node.name == "e" and node.otherwise
                else Name(symbol_for(node.name), node.start, node.end)
            )
        return node._replace(variable=symbol_for(node.variable)) if type(node) is Loop else node

    return rewrite(tree, renamed)
