"""Tidies a passage's tokens into statements: remarks in brackets are set aside, and words are given their roles."""

from srmdeck.claims.compounds import may_hold_units, with_dates_joined, with_units_joined
from srmdeck.maths.notation.tokens import BINARY, ENDS_OPERAND, NUMBERS, STARTS_OPERAND, Token
from srmdeck.maths.notation.units import is_unit, unit_named
from srmdeck.maths.notation.vocabulary import SPOKEN
from srmdeck.patterns import lazy_regex

_CONNECTIVE = lazy_regex(
    r"\b(?:and|or|but|so|then|thus|hence|therefore|if|when|where|while|which|since|because|that|as|is|are|was|were|be"
    r"|gives?|giving|get|gets|yields?|means?|has|have|had|equals?|than|otherwise|becomes?|i\.e)\b"
)
_STARTS_A_LABEL = lazy_regex(r" [A-Z][a-z]{3}")
_ROUGHLY = lazy_regex(r"about|around|approximately|approx|roughly|nearly|almost")
_LONGEST_UNIT = 6  # words
_LONGEST_REMARK = 300  # tokens


def statements(tokens: list[Token]) -> list[list[Token]]:
    kinds = {token.kind for token in tokens}
    if "/" in kinds and "number" in kinds:
        tokens = with_dates_joined(tokens)
    if may_hold_units(tokens, kinds):
        tokens = with_units_joined(tokens)
        kinds.add("word")
    streams = _set_remarks_aside(tokens) if not kinds.isdisjoint("(){}") else [tokens]
    return [_give_words_roles(stream) for stream in streams] if "word" in kinds or len(streams) > 1 else streams


def _set_remarks_aside(tokens: list[Token]) -> list[list[Token]]:
    """The passage without its remarks, then each remark. A bracket that has no partner becomes a soft break."""
    main: list[Token] = []
    remarks: list[list[Token]] = []
    open_at: list[int] = []
    spoken = -1  # the position in `main` of the latest token that plain arithmetic would not have
    for token in tokens:
        kind = token.kind
        if kind == "(" or kind == "{":
            open_at.append(len(main))
        elif kind == ")" or kind == "}":
            if token.text == "⌉" and open_at and main[open_at[-1]].text != "⌈":
                token = token.as_kind("|", "|")  # the corner of an annuity symbol
            elif not open_at:
                token = token.as_kind("soft")
            elif spoken > (start := open_at.pop()):
                main.append(token)
                if not _lift_remark(main, start, remarks):
                    spoken = start - 1 if main[start].kind == "{" or _is_applied(main, start) else spoken
                continue
        elif kind in ("relation", "word", "break", "gap"):
            spoken = len(main)
        main.append(token)
    for position in open_at:
        main[position] = main[position].as_kind("soft")
    return [main, *remarks]


def _is_applied(main: list[Token], start: int) -> bool:
    """Whether the group at `start` is an argument, as in `P(X = 2)` or `\\sum_{i=1}`."""
    if not start:
        return False
    before, opener = main[start - 1], main[start]
    if opener.kind == "{":
        return before.kind in ("^", "_", "}", "frac", "binom", "sqrt", "accent", "function", ")")
    return before.kind in ("name", "function", "}", "'") or (before.kind == "number" and main[start - 2].kind in "^_")


def _lift_remark(main: list[Token], start: int, remarks: list[list[Token]]) -> bool:
    """If the group that ends `main` is a remark, take it out."""
    if _is_applied(main, start) or len(main) - start > _LONGEST_REMARK:
        return False
    opener, inner, closer = main[start], main[start + 1 : -1], main[-1]
    before = main[start - 1] if start else None
    kinds = {token.kind for token in inner}
    says_something = "relation" in kinds or "break" in kinds
    if inner and inner[0].kind == "relation" and before and before.kind in ENDS_OPERAND:
        main[start:] = [
            Token("relation", inner[0].text, opener.start, inner[0].end),
            *inner[1:],
            *(closer.as_kind(kind) for kind in ("break", "soft")),
        ]
        return True
    set_off = before is None or before.end < opener.start
    after_operand = before is not None and before.kind in ENDS_OPERAND
    is_a_factor = before is not None and before.kind == ")" and bool(inner) and inner[0].kind in NUMBERS
    if not says_something and is_a_factor and all(is_unit(token.text) for token in inner if token.kind == "word"):
        return False
    if not says_something and not (
        set_off and opener.kind == "(" and "word" in kinds and (after_operand or inner[0].kind == "word")
    ):
        return False
    remarks.append(inner)
    main[start:] = [Token("word", "(…)", opener.start, closer.end)]
    return True


def _give_words_roles(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    position = 0
    while position < len(tokens):
        token = tokens[position]
        if token.kind != "word" and not _starts_rate(tokens, position):
            if (
                token.kind in NUMBERS
                and result
                and result[-1].kind in (*NUMBERS, ")")
                and result[-1].end < token.start
                and result[-2:][0].kind != "^"
            ):
                result.append(Token("soft", "", token.start, token.start))
            result.append(token)
            position += 1
            continue
        end = position + 1
        while end < len(tokens) and (tokens[end].kind == "word" or _joins_words(tokens, end)):
            end += 1
        result += _role(tokens[position:end], result, tokens[end : end + 2])
        position = end
    return result


def _starts_rate(tokens: list[Token], position: int) -> bool:
    """The slash of `$15/hour`."""
    is_slash = tokens[position].kind == "/" and position > 0 and tokens[position - 1].kind in NUMBERS
    return is_slash and any(
        each.kind == "word" and unit_named(each.text) for each in tokens[position + 1 : position + 2]
    )


def _joins_words(tokens: list[Token], position: int) -> bool:
    """The slash of `km/h`."""
    following = tokens[position + 1] if position + 1 < len(tokens) else None
    return (
        tokens[position].kind == "/"
        and following is not None
        and (following.kind == "word" or following.text in ("h", "s"))
    )


def _role(words: list[Token], result: list[Token], following: list[Token]) -> list[Token]:
    """What a run of words is, going by the tokens before it and after it. It may change the last of `result`."""
    phrase = " ".join([word.text for word in words])
    lowered, start, end = phrase.lower(), words[0].start, words[-1].end
    before, after = result[-1].kind if result else "break", following[0].kind if following else "break"
    name, stop = Token("name", phrase, start, end), Token("break", "", end, end)
    connected = bool(_CONNECTIVE.search(lowered) or (after == "relation" and _STARTS_A_LABEL.search(phrase)))
    signed_number = (
        after == "-" and len(following) == 2 and following[0].end == following[1].start and following[0].start > end
    )
    operator_next = after in BINARY or after in ("relation", "^", ")", "}", "_")
    if before in ENDS_OPERAND:
        if after in STARTS_OPERAND and (spoken := _spoken(lowered, result)):
            return [Token("relation" if spoken == "=" else spoken, spoken, start, end)]
        if after in STARTS_OPERAND and lowered in ("percent of", "per cent of"):
            return [Token("%", "%", start, words[-2].end), Token("*", "*", words[-1].start, end)]
        if lowered in ("is", "gives", "leaves", "makes") and following and _is_spoken_sum(result, following):
            return [Token("relation", "=", start, end)]
        if lowered in ("squared", "cubed"):
            return [Token("^", "^", start, start), Token("number", "2" if lowered == "squared" else "3", start, end)]
        if operator_next and not connected and len(words) <= _LONGEST_UNIT:
            return [name.as_kind("unit" if before != "name" else "name")]
        if after == "frac" and following[0].text == "frac" and len(words) == 1 and is_unit(phrase):
            return [name.as_kind("unit")]
        unit = [] if _CONNECTIVE.match(lowered) or before == "name" else [name.as_kind("unit")]
        return [*unit, stop, *([name] if operator_next and not signed_number else [])]
    if before == "relation" and after in STARTS_OPERAND and _ROUGHLY.fullmatch(lowered):
        result[-1] = result[-1].as_kind("relation", "≈" if result[-1].text == "=" else result[-1].text)
        return []
    if before == "-" and not operator_next and result[-1].end < start and len(words) > 1:
        result[-1] = stop  # a dash
        return []
    if signed_number and before not in BINARY:
        return [stop if connected or len(words) > 1 else stop.as_kind("soft")]
    if after not in STARTS_OPERAND:
        return [name]
    if before in BINARY or before in "({":
        return [name, stop.as_kind("soft")]
    return [name, stop] if before == "relation" else [stop]


def _is_spoken_sum(result: list[Token], following: list[Token]) -> bool:
    """`30% of 250 is 75.` With a sign in place of the words, `is` too often means something else."""
    operator = result[-2] if len(result) > 2 and result[-1].kind in NUMBERS else None
    is_spoken = operator is not None and operator.kind in BINARY and operator.end - operator.start > 1
    return is_spoken and following[0].kind in NUMBERS and all(each.kind in ("break", ",") for each in following[1:])


def _spoken(phrase: str, result: list[Token]) -> str | None:
    if phrase == "of":
        is_share = result[-1].kind == "%" or (len(result) > 2 and result[-2].kind == "/") or result[-1].kind == "}"
        return "*" if is_share else None
    return SPOKEN.get(phrase)
