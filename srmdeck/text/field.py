"""One field of one note, ready to audit and to render."""

from collections.abc import Mapping
from operator import attrgetter

from srmdeck.diagnostics import Finding, KeyPath, Replacement, Rule, TextError
from srmdeck.patterns import lazy_regex
from srmdeck.text.cloze_maths import card_problems, needs_settling, settled
from srmdeck.text.clozes import OPENER, blank_markers, clozes_in, find_clozes
from srmdeck.text.latex import survey
from srmdeck.text.macros import comment_edits, macro_edits
from srmdeck.text.parsed import ParsedText
from srmdeck.text.regions import MATHS, Kind, Region, region_at, scan
from srmdeck.text.rewrite import Rewritten
from srmdeck.text.shapes import Memo, without_digits

_MALFORMED_CLOZE = lazy_regex(r"\{\{\s*[cC]\s*\d+\s*:")
_regions: Memo[list[Region]] = Memo()


class Field(ParsedText):
    """A parsed text that knows where the author typed it."""

    __slots__ = ("path", "shape", "source")
    __eq__, __hash__ = object.__eq__, object.__hash__

    def __init__(self, path: KeyPath, source: Rewritten) -> None:
        self.path = path
        self.source = source
        """The text with placeholders and macros expanded."""
        self.text = self.visible = text = source.text
        shape = without_digits(text) if len(text) <= Memo.LONGEST else None
        regions = _regions.get(shape)
        self.shape = None if regions is None else shape
        """The text without its digits, if another has had the same. What is found in it is then worth remembering."""
        if regions is None:
            regions = scan(text)
            if shape:
                _regions.keep(shape, regions)
        self.regions, self.clozes = regions, []
        self.places, self.media, self.marks = ((path, 0),), (), ()

    def locate(self, finding: Finding) -> Finding:
        return locate(finding, self.path, self.source)


def locate(finding: Finding, path: KeyPath, source: Rewritten) -> Finding:
    """A finding about expanded text, pointed at what the author typed. Text that was not typed cannot be mended."""
    mend = tuple(Replacement(path, *source.origin(start, end), text) for _, start, end, text in finding.mend)
    if not all(source.is_typed(each.start, each.end) for each in finding.mend):
        finding, mend = finding._replace(hint="check the placeholder against the formula that is printed"), ()
    return finding._replace(path=path, within=finding.within and source.origin(*finding.within), mend=mend)


def read_field(path: KeyPath, source: Rewritten, macros: Mapping[str, str], findings: list[Finding]) -> Field:
    """Whatever is wrong with the text goes into `findings`, and the rest of it is still read."""
    field = Field(path, source)
    errors: list[TextError] = []
    try:
        if field.regions and "%" in field.text:
            field = _edited(field, field.source.edited(comment_edits(field.text, field.regions)))
        if field.regions and macros:
            field = _edited(field, field.source.edited(macro_edits(field.text, field.regions, macros)))
        if path == ("cloze",) or "{{" in field.text:
            _read_clozes(field)
    except TextError as error:
        errors.append(error)
    else:
        if field.regions:
            errors = _formula_problems(field)
    for problem in errors:
        findings.append(field.locate(problem.finding(path)))
    return field


def _edited(field: Field, source: Rewritten) -> Field:
    return field if source is field.source else Field(field.path, source)


def _read_clozes(field: Field) -> None:
    is_cloze = field.path == ("cloze",)
    for mark in _MALFORMED_CLOZE.finditer(field.text):
        well_formed = OPENER.match(field.text, mark.start())
        if region_at(field.regions, mark.start(), Kind.CODE) or is_cloze == bool(well_formed):
            continue
        if is_cloze:
            raise TextError(Rule.BAD_CLOZE, "Anki would not read this as a deletion", *mark.span(), "write `{{c1::…}}`")
        message = f"a deletion only works under `cloze`, and this is under `{field.path[0]}`"
        raise TextError(Rule.BAD_CLOZE, message, *mark.span(), "rename the key, or put this in backticks to show it")
    if not is_cloze:
        return
    clozes = find_clozes(field.text, field.regions)
    if not clozes:
        hint = "mark what to hide as `{{c1::this}}`, or use `front` and `back`"
        raise TextError(Rule.BAD_CLOZE, "this cloze has no deletion", 0, len(field.text), hint)
    field.clozes, field.visible, field.shape = clozes, blank_markers(field.text, clozes), None
    if needs_settling(field.text, clozes):
        _settle_clozes(field)


def _settle_clozes(field: Field) -> None:
    """What surrounds a deletion shows only once the markers are blanked, and it changes how they are."""
    clozes = [cloze for cloze in field.clozes if not cloze.in_formula]
    for region in field.regions:
        if region.kind is MATHS:
            clozes += settled(field.visible, region, clozes_in(region, field.clozes))
    field.clozes = sorted(clozes, key=attrgetter("start"))
    field.visible = blank_markers(field.text, field.clozes)


def _formula_problems(field: Field) -> list[TextError]:
    problems: list[TextError] = []
    for region in field.regions:
        if region.kind is MATHS:
            shift = region.inner_start
            # A formula in a hint is blanked out with it, and is drawn all the same.
            shown = field.text if field.visible[region.start] == " " else field.visible
            if errors := survey(shown[shift : region.inner_end]).problems:
                problems += (TextError(e.rule, e.message, shift + e.start, shift + e.end, e.hint) for e in errors)
            elif field.clozes and (inside := clozes_in(region, field.clozes)):
                problems += card_problems(field.text, field.visible, region, inside)
        elif region.kind is Kind.UNCLOSED:
            opener = field.text[region.start : region.end]
            hint = "close it within its paragraph" + ("; for a dollar sign, write `\\$`" if "$" in opener else "")
            problems.append(
                TextError(Rule.BAD_LATEX, f"this `{opener}` is never closed", region.start, region.end, hint)
            )
    return problems
