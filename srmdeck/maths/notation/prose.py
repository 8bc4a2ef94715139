"""Splits plain text into tokens. Markdown's own marks are dropped, or end a statement."""

import re
import unicodedata

from srmdeck.maths.notation.numerals import number_tokens
from srmdeck.maths.notation.tokens import NUMBERS, Token
from srmdeck.maths.notation.units import SCALES, unit_named
from srmdeck.maths.notation.vocabulary import FUNCTION_NAMES, MEANINGS, SILENT
from srmdeck.patterns import lazy_regex
from srmdeck.text.numerals import RUN

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
_FRACTIONS = "¼-¾⅐-⅞"
_LETTER = rf"[^\W\d_{SUPERSCRIPTS}{_FRACTIONS}º]"
_WORD_PART = rf"[^\W_{SUPERSCRIPTS}{_FRACTIONS}º]"
_LIST_MARK = r"(?:[ \t]*(?:>|[-+*•](?=[ \t])|\#+(?=[ \t])|\(?\w{1,2}[.)](?=[ \t]+[^-+*/=\s])))+"
_TOKEN = lazy_regex(
    rf"""(?P<plain>[A-Za-z]{{3,}})(?:[ ]+|(?=,))
    | (?P<item>(?<![^\n]){_LIST_MARK})
    | (?P<space>[ ]+)
    | (?P<part>(?<=\s)\(?(?:[a-hA-H]|[ivx]{{1,4}})\)(?=[ ]+[\d$(])|(?<=[\d%.][ ])\([a-h]\)(?![ ]?[-+*/^=(]))
    | (?P<counting>\d{{1,3}}[CP]\d{{1,3}}\b)
    | (?P<derivative>\bd[a-z]?/d[a-z]\b)
    | (?P<paragraph>\n[ \t]*(?=\n)|\\\\) | (?P<line>\n)
    | (?P<label>\d+(?::\d+)+|\d+(?:st|nd|rd|th)\b|\d+(?:\.\d+)?(?:-[a-z]{{2,}})+\b(?![(^])|\#\d+)
    | (?P<mixed>(?<![/^])(?P<whole>\d{{1,6}})[ ](?P<top>\d\d?)/(?P<bottom>\d\d?)(?![\d/]|\.\d))
    | (?P<digits>(?:\d+|\d*\.\d+)[eE][-+−]?\d{{1,3}}\b
        |(?<![\d.,])[1-9]\d{{0,2}}(?:[ ]\d{{3}})+(?:[.,]\d+)?(?!,?\d)|{RUN})
    | (?P<times>(?<![^\W\d])[xX](?=[ ]?[$€£]?\.?[\d{_FRACTIONS}]|[ ]\(|[ ]-\d))
    | (?P<word>{_LETTER}{_WORD_PART}*(?:[\u0300-\u036f]|['’_-]{_LETTER}+|_\d+)*(?:\.(?=[ ]?[-+*/×÷=][ ]))?|¢)
    | (?P<superscript>[{SUPERSCRIPTS}]+) | (?P<fraction>[{_FRACTIONS}])
    | (?P<stars>\*+|_+|~~) | (?P<entity>&\#?\w+;)
    | \\[A-Za-z]+ | \\. | \.\.\.? | \+/- | [-=<]{{1,2}}> | =/= | [<>=!~:]= | =~ | << | >> | \S""",
    re.VERBOSE,
)
_OPERATOR_NEXT = lazy_regex(r" ?(?:[-+−/^×÷=<>≈≤≥²³)]|\*(?!\*))")
_CALCULATION_GOES_ON = lazy_regex(r"\)* ?(?:[+−/^×÷=<>≈≤≥]|-(?!>)|\*(?!\*))")
_OPERAND_NEXT = lazy_regex(r" ?(?:[-−]?[$€£]?[\w(√]|\\\$|\.\d)")
_ARGUMENT_NEXT = lazy_regex(r" ?\d| [xytθ]\b")
_CLOSED_EMPHASIS = lazy_regex(r"\*[^*\n]{0,200}[^\s*]\*(?![\w(])")
_TABLE_RULE = lazy_regex(r"\|\s*:?-+:?\s*\||-\s*\|\s*:?-")
_SCALE_LETTERS = {"k": "thousand", "K": "thousand", "m": "million", "M": "million", "b": "billion", "B": "billion"}
_UNIT_LETTERS = frozenset("mgshlLaKNJWVACFMΩ")
_ENTITIES = {"&times;": "×", "&minus;": "−", "&divide;": "÷", "&lt;": "<", "&gt;": ">", "&le;": "≤", "&ge;": "≥"}


def prose_tokens(text: str, start: int, end: int, in_maths: bool = False) -> list[Token]:
    tokens: list[Token] = []
    in_table = text.find("|", start, end) >= 0 and bool(_TABLE_RULE.search(text, max(0, start - 5000), end + 500))
    for match in _TOKEN.finditer(text, start, end):
        if (group := match.lastgroup) == "space":
            continue
        start, stop = match.span(1 if group == "plain" else 0)
        spelling = text[start:stop]
        if group == "plain" and spelling not in FUNCTION_NAMES and not (tokens and tokens[-1].end == start):
            tokens.append(Token("word", spelling, start, stop))
        elif group == "digits":
            tokens += number_tokens(spelling, start)
        elif group == "word" or group == "plain":
            tokens.append(_word(text, start, stop, tokens[-1] if tokens else None, in_maths))
        elif group == "times":
            is_times = tokens[-1].kind in ("number", "numeral", "word", ")", "}", "%") if tokens else in_maths
            tokens.append(Token("*", "*", start, stop) if is_times else Token("name", spelling, start, stop))
        elif group == "stars":
            tokens += _stars(text, match, tokens[-1] if tokens else None)
        elif group == "mixed":
            tokens.append(Token("number", match["whole"], *match.span("whole")))
            tokens += _fraction(match["top"], match["bottom"], match.span("top"), match.span("bottom"))
        elif group == "fraction":
            top, _, bottom = unicodedata.normalize("NFKD", spelling).partition("⁄")
            tokens += _fraction(top, bottom, (start, stop), (start, stop))
        elif group == "derivative":
            tokens += (
                Token("/" if each == "/" else "name", each, at, at + 1) for at, each in enumerate(spelling, start)
            )
        elif group == "counting":
            tokens += counting_tokens(spelling, start)
        elif group == "superscript":
            tokens += superscript_tokens(spelling, start)
        elif spelling == "!=" and (text[start - 1 : start].isdigit() or text[start - 1 : start] == ")"):
            tokens += (Token("!", "!", start, start + 1), Token("relation", "=", start + 1, stop))
        elif spelling == "'" and text.startswith(("(", "'("), stop) and tokens and tokens[-1].end == start:
            tokens[-1] = tokens[-1].as_kind("name") if tokens[-1].kind == "word" else tokens[-1]
            tokens.append(Token("'", "'", start, stop))
        elif spelling == "~" and tokens and tokens[-1].kind == "relation":
            tokens[-1] = tokens[-1].as_kind("relation", "≈" if tokens[-1].text == "=" else tokens[-1].text)
        elif spelling not in SILENT and spelling != "&nbsp;":
            tokens.append(Token(*_meaning(text, match, in_table), start, stop))
    return tokens


def superscript_tokens(spelling: str, start: int) -> list[Token]:
    end, plain = start + len(spelling), unicodedata.normalize("NFKC", spelling)
    digits = plain.lstrip("−+")
    sign = [Token("-", "-", start, start + 1)] if plain[0] == "−" else []
    power = Token("number" if digits.isdigit() and len(digits) < 10 else "unknown", digits, end - len(digits), end)
    return [Token("^", "^", start, start), Token("{", "{", start, start), *sign, power, Token("}", "}", end, end)]


def counting_tokens(spelling: str, start: int) -> list[Token]:
    """`5C2` or `{}_5P_2`, as the function that it is."""
    total, taken = (
        Token("number", digits[0], start + digits.start(), start + digits.end())
        for digits in re.finditer(r"\d+", spelling)
    )
    end = start + len(spelling)
    name = Token("function", "choose" if "C" in spelling else "perm", start, start)
    return [
        name,
        Token("(", "(", start, start),
        total,
        Token(",", ",", total.end, total.end),
        taken,
        Token(")", ")", end, end),
    ]


def _fraction(top: str, bottom: str, top_span: tuple[int, int], bottom_span: tuple[int, int]) -> list[Token]:
    tokens = [Token("frac", "/", top_span[0], top_span[0])]
    for digits, (start, end) in ((top, top_span), (bottom, bottom_span)):
        tokens += (Token("{", "{", start, start), Token("number", digits, start, end), Token("}", "}", end, end))
    return tokens


def _meaning(text: str, match: re.Match[str], in_table: bool) -> tuple[str, str]:
    spelling, (start, end) = _ENTITIES.get(match[0], match[0]), match.span()
    if match.lastgroup == "line":
        return "gap", "line"
    if match.lastgroup in ("item", "part"):
        return "break", spelling
    if match.lastgroup == "label":
        return "name" if ":" in spelling else "word", spelling
    if spelling == "!":
        is_factorial = text[start - 1 : start].isdigit() or text[start - 1 : start] == ")"
        return "break" if not is_factorial else "!" if _CALCULATION_GOES_ON.match(text, end) else "!?", "!"
    if spelling == ":":
        return (":", ":") if text[start - 1 : start] == " " and _OPERAND_NEXT.match(text, end) else ("break", ":")
    if spelling in "{}":
        return "(" if spelling == "{" else ")", spelling
    if spelling == "^":
        return "^", "plain"
    if spelling == "%" and text[start - 1 : start] == " " and re.match(r" \d", text[end : end + 2]):
        return "mod", "mod"
    if (spelling == "|" and in_table) or spelling in ("&", "'"):
        return "break", spelling
    is_sign = match.lastgroup is None and (spelling in "@\\" or unicodedata.category(spelling[0]) == "Sm")
    return MEANINGS.get(spelling) or (
        "unknown" if is_sign else "word" if spelling[1:].isalpha() and spelling[0] == "\\" else "break",
        spelling,
    )


def _word(text: str, start: int, end: int, before: Token | None, in_maths: bool) -> Token:
    word = text[start:end]
    after_number = before is not None and before.kind in NUMBERS
    touches_number = after_number and before is not None and before.end == start
    applied = text.startswith(("(", "["), end)
    if word in FUNCTION_NAMES and (
        applied or (not unit_named(word) and word not in ("max", "floor", "sign") and _ARGUMENT_NEXT.match(text, end))
    ):
        return Token("function", FUNCTION_NAMES[word], start, end)
    if word in ("pi", "π", "Φ"):
        return Token(*MEANINGS.get(word, ("name", "π")), start, end)
    if touches_number and before and word in _SCALE_LETTERS:
        is_money = text[before.start - 1 : before.start] in ("$", "€", "£")
        if is_money or word in "kKM":
            return Token("word", _SCALE_LETTERS[word], start, end)
    if touches_number:
        is_symbol = not unit_named(word) and word.lower() not in SCALES and len(word) < 4
        is_symbol |= len(word) == 1 and word != "¢" and bool(_OPERATOR_NEXT.match(text, end))
    elif len(word.rstrip("\u0302\u0304")) == 1 and not in_maths:
        beside_operator = _OPERATOR_NEXT.match(text, end) or (
            before and (before.kind in "+-*/^(÷" or before.end == start)
        )
        is_symbol = applied or (bool(beside_operator) and not (after_number and word in _UNIT_LETTERS))
    else:
        is_symbol = (
            (applied and (not after_number or word in ("Var", "Cov")))
            or "_" in word
            or (len(word) < 5 and word[-1].isdigit() and before is not None and before.kind == "}")
        )
    return Token("name" if is_symbol else "word", word, start, end)


def _stars(text: str, match: re.Match[str], before: Token | None) -> list[Token]:
    """Emphasis, unless it stands where an operator would."""
    spelling, (start, end) = match[0], match.span()
    left, right = text[start - 1 : start], text[end : end + 1]
    if spelling == "_" and left.isalnum() and right.isalnum():
        return [Token("_", "_", start, end)]
    if spelling == "**" and (left.isdigit() or left == ")") and (right.isdigit() or right in ("(", "-")):
        return [Token("^", "plain", start, end)]
    if spelling == "**" and left == right == " ":
        return [Token("^", "plain", start, end)]
    opens_emphasis = (
        not left.strip() and _CLOSED_EMPHASIS.match(text, start) and (not before or before.kind != "number")
    )
    is_operator = spelling == "*" and not opens_emphasis and (left == right == " " or _OPERAND_NEXT.match(text, end))
    closes_emphasis = left.strip() and right == " " and text[end + 1 : end + 2].isalpha()
    return [Token("*", "*", start, end)] if is_operator and not closes_emphasis else []
