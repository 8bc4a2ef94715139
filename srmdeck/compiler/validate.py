"""Runs the pydantic models over plain data, and words their complaints for authors."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from srmdeck import schema
from srmdeck.compiler.choice_keys import choice_problems, misshapen_option
from srmdeck.diagnostics import Finding, KeyPath, Rule, did_you_mean, shorten
from srmdeck.readers.yaml_traps import USE_A_BLOCK
from srmdeck.schema import Card, DeckSettings, Model

_ModelT = TypeVar("_ModelT", bound=Model)

_OTHER_WORDS = {
    "question": "front",
    "q": "front",
    "a": "back",
    "name": "title",
    "deck": "title",
    "notes": "cards",
    "text": "cloze",
    "options": "choices",
    "explanation": "why",
    "reason": "why",
    "true": "holds",
    "correct": "holds",
}
_CHOICE_KEYS = frozenset({"choices", "correct", "shuffle", "statements"})
_DECLARED_KEYS = frozenset({"fields", "html", "decks"})
_MARKS = frozenset({"[key]", "<fixed>", "<choices>", "<range>", "<data>", "<row>", "<explained>"})
_PATTERNS = {
    schema.CARD_ID: "an id is made of letters, digits, `-`, `_` and `.`",
    schema.DECK_ID: "a deck's id is made of ASCII letters, digits, `-` and `_`",
    schema.NOTE_TYPE_KEY: "a note type is named as its file is, with no folder and no `.note-type.yaml`",
    schema.NAME: "a name is made of letters, digits and `_`, and starts with a letter",
    schema.MACRO_NAME: "a macro's name is made of ASCII letters",
    schema.LANGUAGE: "a language is a code such as `en` or `pt-BR`",
    schema.WEB_ADDRESS: "this must be a web address that starts with `https://` or `http://`, with no password",
    schema.PRINTABLE: "this text holds a control character",
}
_INNER_KEYS = {
    "given": ["from", "to", "step", "count", "data"],
    "choices": list(schema.ExplainedChoice.model_fields),
    "statements": list(schema.PoolStatement.model_fields),
    "notation": list(schema.Notation.model_fields),
    "exam": list(schema.ExamSettings.model_fields),
}
_EXPECTED = {
    "string_type": "text",
    "tuple_type": "a list",
    "list_type": "a list",
    "dict_type": "a mapping of names",
    "model_type": "a mapping",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "`true` or `false`",
    "bool_type": "`true` or `false`",
    "greater_than_equal": "at least 1",
}


def validate_settings(data: Mapping[str, object], findings: list[Finding]) -> DeckSettings:
    settings = {key: value for key, value in data.items() if key != "cards"}
    return _salvage(DeckSettings, settings, {"id": "deck", "title": "Deck"}, findings)


def validate_card(data: object, findings: list[Finding], is_declared: bool = False) -> Card | None:
    if not isinstance(data, dict):
        findings.append(Finding(Rule.BAD_VALUE, "a card is a mapping", hint="give it an `id`, a `front` and a `back`"))
        return None
    card = _salvage(Card, data, {"id": "card"}, findings)
    for problem in _shape_problems(card, data, is_declared):
        if not _is_explained(problem, findings):
            findings.append(problem)
    if not _CHOICE_KEYS.isdisjoint(data) and (problems := list(choice_problems(card, data))):
        findings += [problem for problem in problems if not _is_explained(problem, findings)]
        return card.model_copy(update={"choices": (), "statements": ()})
    return card


def _is_explained(problem: Finding, findings: list[Finding]) -> bool:
    """A key that is invalid or misspelt is not also missing."""
    key = problem.path[0]
    return any(earlier.path[:1] == (key,) or earlier.hint == f"did you mean `{key}`?" for earlier in findings)


def _salvage(model: type[_ModelT], data: dict[str, Any], stand_ins: dict[str, str], findings: list[Finding]) -> _ModelT:
    """The model made of whichever keys are valid, so that one bad key hides nothing in another."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    findings += dict.fromkeys(misshapen_option(data, error) or finding_for(model, error) for error in errors)
    bad = {error["loc"][0] for error in errors}
    return model.model_validate(stand_ins | {key: value for key, value in data.items() if key not in bad})


def finding_for(model: type[Model], error: ErrorDetails, known: list[str] | None = None) -> Finding:
    is_key = "[key]" in error["loc"]
    path: KeyPath = (error["loc"][0], *(key for key in error["loc"][1:] if key not in _MARKS))
    key = shorten(next(str(key) for key in reversed(path) if isinstance(key, str)))
    kind, value = error["type"], error["input"]
    within = (0, len(value)) if isinstance(value, str) and not is_key else None
    if path == ("id",) and (kind == "missing" or value == ""):
        noun = "card" if model is Card else "deck"
        return Finding(Rule.MISSING_ID, f"this {noun} has no id", path, hint="`srmdeck fix` adds one")
    if kind == "missing":
        return Finding(Rule.MISSING_KEY, f"`{key}` is missing", path)
    if kind == "extra_forbidden":
        known = known or (
            [*model.model_fields, *(["cards"] if model is DeckSettings else [])]
            if len(path) == 1
            else _INNER_KEYS[str(path[0])]
        )
        other = _OTHER_WORDS.get(key.lower())
        hint = did_you_mean(other if other in known else key, known, f"the keys here are {', '.join(known)}")
        return Finding(Rule.UNKNOWN_KEY, f"there is no key `{key}`", path, hint=hint)
    if kind in ("string_too_long", "too_long", "less_than_equal"):
        most = error["ctx"].get("max_length") or error["ctx"]["le"]
        unit = " characters" if kind == "string_too_long" else ""
        return Finding(Rule.OVER_LIMIT, f"`{key}` is over the limit of {most:,}{unit}", path)
    if kind in ("too_short", "string_too_short"):
        return Finding(Rule.EMPTY_FIELD, f"`{key}` is empty", path)
    if kind == "string_pattern_mismatch":
        return Finding(Rule.BAD_VALUE, _PATTERNS[error["ctx"]["pattern"]], path, within)
    if kind == "literal_error":
        return Finding(Rule.BAD_VALUE, f"`{key}` must be {error['ctx']['expected']}".replace("'", "`"), path, within)
    if kind in _EXPECTED:
        return Finding(
            Rule.BAD_VALUE, f"`{key}` must be {_EXPECTED[kind]}", path, within, USE_A_BLOCK * (kind == "string_type")
        )
    return Finding(Rule.BAD_VALUE, error["msg"].removeprefix("Value error, "), path, within)


def _shape_problems(card: Card, data: Mapping[str, object], is_declared: bool) -> list[Finding]:
    """Keys that are each valid but make no card together."""
    problems = []

    def report(rule: Rule, key: str, message: str, hint: str = "") -> None:
        problems.append(Finding(rule, message, (key,), hint=hint))

    if not is_declared and not _DECLARED_KEYS.isdisjoint(data):
        for key in sorted(_DECLARED_KEYS.intersection(data)):
            report(Rule.BAD_VALUE, key, f"`{key}` is for a declared note type", "name one under `note_type`")
    is_cloze = "cloze" in data and not is_declared
    needed = ("front",) if "choices" in data or "statements" in data else ("front", "back")
    for key in () if is_declared else ("cloze",) if is_cloze else needed:
        if key not in data:
            hint = "`answer` is for a checked calculation; the text goes under `back`" if "answer" in data else ""
            report(Rule.MISSING_KEY, key, f"this card has no `{key}`", hint * (key == "back"))
        elif not (getattr(card, key) or "").strip():
            report(Rule.EMPTY_FIELD, key, f"`{key}` is empty")
    if is_cloze:
        for key in ("front", "reverse", "typed"):
            if getattr(card, key):
                report(Rule.BAD_VALUE, key, f"a `cloze` card cannot have `{key}`", "keep one of the two keys")
    drawing = ("require", "balance") if "statements" in data else ("variants", "require", "balance")
    key = "" if data.keys().isdisjoint(drawing) else next((key for key in drawing if getattr(card, key)), "")
    if key and "given" not in data and "compute" not in data:
        report(Rule.MISSING_KEY, key, f"`{key}` needs `given`", "list the inputs to draw under `given`")
    return problems
