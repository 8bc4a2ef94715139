"""Compiles documents into decks, and checks what no single card can see."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from srmdeck import limits
from srmdeck.compiler.batch import Batch, Options, compile_batches
from srmdeck.compiler.register import Register
from srmdeck.compiler.units import CompiledCard, Context, Description, notes_asked
from srmdeck.compiler.validate import validate_settings
from srmdeck.deck import Deck, Exam, Note
from srmdeck.diagnostics import Diagnostic, Finding, KeyPath, Rule, Severity
from srmdeck.judgements import JudgedClaim, Judgement, VerdictCounts
from srmdeck.note_type import TypesRead
from srmdeck.readers.document import Document
from srmdeck.schema import DeckSettings


class CompiledDeck(NamedTuple):
    document: Document
    deck: Deck
    """Whatever could be compiled. It is only fit to export if there is no error."""
    cards_read: int
    origins: dict[str, int]
    """For each note's guid, the index of the card that made it."""
    findings: list[Finding]
    has_id: bool
    description_judgements: tuple[Judgement, ...] = ()

    def card_path(self, note: Note, *keys: str) -> KeyPath:
        return ("cards", self.origins[note.guid], *keys)

    def judged_claims(self) -> Iterator[JudgedClaim]:
        owners: list[tuple[KeyPath, str | None, tuple[Judgement, ...]]] = [((), None, self.description_judgements)]
        for note in self.deck.notes:
            path = self.card_path(note)
            owners.append((path, note.id if self.document.native else self.document.owners(path)[1], note.judgements))
        for path, card, judgements in owners:
            for each in judgements:
                span = self.document.span((*path, *each.path), each.typed)
                yield JudgedClaim(each.verdict, each.reading, each.reason, span, self.deck.id, card)

    def diagnostics(self) -> list[Diagnostic]:
        document = self.document
        sound = (finding for finding in self.findings if not document.is_damaged(finding.path))
        return sorted([*document.problems, *map(document.diagnose, sound)], key=lambda each: each.span[:3])


class _Outline(NamedTuple):
    settings: DeckSettings
    context: Context
    cards: list[object]
    findings: list[Finding]


def compile_documents(documents: Sequence[Document], options: Options) -> list[CompiledDeck]:
    types_read: TypesRead = {}
    outlines = [_outline(document, options, types_read) for document in documents]
    batches = [
        Batch(document.path, outline.context, [Description(outline.settings.description), *outline.cards])
        for document, outline in zip(documents, outlines, strict=True)
    ]
    results = compile_batches(batches, options)
    decks = [_assemble(*parts) for parts in zip(documents, outlines, results, strict=True)]
    native = [compiled for compiled in decks if compiled.document.native]
    _check_across_decks(native)
    _check_exams(native)
    return decks


def _outline(document: Document, options: Options, types_read: TypesRead) -> _Outline:
    findings: list[Finding] = []
    data = document.data
    if not isinstance(data, dict):
        message = "the file is empty" if not data else "a deck is a mapping"
        findings.append(Finding(Rule.BAD_VALUE, message, hint="give it an `id`, a `title` and a list of `cards`"))
        data = {"id": "deck", "title": "Deck", "cards": data if isinstance(data, list) else []}
    settings = validate_settings(data, findings)
    cards = data.get("cards")
    if cards is None and not any("`cards`?" in finding.hint for finding in findings):
        findings.append(Finding(Rule.MISSING_KEY, "`cards` is missing", ("cards",)))
    elif cards and not isinstance(cards, list):
        findings.append(Finding(Rule.BAD_VALUE, "`cards` must be a list", ("cards",), hint="start each card with `- `"))
    cards = cards if isinstance(cards, list) else []
    if sum(map(notes_asked, cards)) > limits.DECK_NOTES:
        message = f"the deck would have more than {limits.DECK_NOTES:,} notes"
        findings.append(Finding(Rule.OVER_LIMIT, message, ("cards",), hint="split it up"))
        cards = []
    macros = {name.lstrip("\\"): body for name, body in settings.macros.items()}
    context = Context(
        settings.id,
        settings.tags,
        macros,
        settings.allow,
        document.path.parent,
        document.media,
        settings.notation.model_dump(exclude_none=True) if settings.notation else {},
        settings.define,
        options.judgements,
        is_audited=options.audit,
        is_exported=document.native,
    )
    if settings.note_type or any(isinstance(card, dict) and "note_type" in card for card in cards):
        from srmdeck.compiler.note_types import deck_types

        context = context._replace(types=deck_types(document, settings, cards, types_read, findings))
    return _Outline(settings, context, cards, findings)


def _assemble(document: Document, outline: _Outline, parts: list[CompiledCard]) -> CompiledDeck:
    settings, findings = outline.settings, outline.findings
    has_id = settings.id == document.value(("id",))
    description, *cards = parts
    findings += description.findings
    waived = [rule for part in parts for rule in part.waived]
    notes: list[Note] = []
    origins: dict[str, int] = {}
    register = Register(document, findings.append)
    for index, card in enumerate(cards):
        if card.findings:
            findings += [finding.under(("cards", index)) for finding in card.findings]
        if register.admit(index, outline.cards[index], card):
            notes += card.notes
            for note in card.notes:
                origins[note.guid] = index
        card_waived = card.waived
        if repeat := register.repeated_front(index, card):
            if Rule.DUPLICATE_FRONT in card.allow + settings.allow:
                card_waived += (repeat.rule,)
                waived.append(repeat.rule)
            else:
                findings.append(repeat)
        if card.allow and card.notes:
            findings += _unused_waivers(("cards", index), card.allow, card_waived)
    if settings.allow and all(card.notes for card in cards):
        findings += _unused_waivers((), settings.allow, waived)
    claims = VerdictCounts.total(part.claims for part in parts)
    exam = Exam(**settings.exam.model_dump()) if settings.exam else Exam()
    deck = Deck(
        settings.id,
        settings.title,
        settings.group,
        settings.weight,
        description.text,
        settings.tags,
        tuple(notes),
        claims,
        len(waived),
        document.path,
        cards_without_checks=sum(card.without_checks for card in cards),
        order=settings.order,
        lang=settings.lang,
        author=settings.author,
        license=settings.license,
        repository=settings.repository,
        notation=tuple(outline.context.notation.items()),
        define=settings.define,
        exam=exam._replace(area=exam.area or settings.title),
    )
    return CompiledDeck(document, deck, len(cards), origins, findings, has_id, description.judgements)


def _unused_waivers(path: KeyPath, allow: Sequence[str], waived: Sequence[Rule]) -> Iterator[Finding]:
    for index, rule in enumerate(allow):
        if rule not in waived:
            message, hint = f"there is no `{rule}` finding to waive", "delete the waiver, or it will hide the next one"
            yield Finding(
                Rule.UNUSED_WAIVER, message, (*path, "allow", index), (0, len(rule)), hint, severity=Severity.WARNING
            )


def _check_across_decks(decks: list[CompiledDeck]) -> None:
    by_id: dict[str, CompiledDeck] = {}
    by_guid: dict[str, CompiledDeck] = {}
    for compiled in decks:
        if not compiled.has_id:
            continue
        # Ids name files, and Windows and macOS ignore the case of those.
        first = by_id.setdefault(compiled.deck.id.lower(), compiled)
        if first is not compiled:
            message = f"the id `{compiled.deck.id}` is taken by the deck at {first.document.span(('id',), (0, 1))}"
            compiled.findings.append(
                Finding(Rule.DUPLICATE_ID, message, ("id",), (0, len(compiled.deck.id)), "give the newer deck another")
            )
            continue
        for note in compiled.deck.notes if len(decks) > 1 else ():
            if (owner := by_guid.setdefault(note.guid, compiled)) is not compiled:
                message = f"the guid `{note.guid}` is taken by the card at {owner.document.span(owner.card_path(note))}"
                hint = "after moving a card, delete it from its old deck"
                compiled.findings.append(
                    Finding(Rule.DUPLICATE_ID, message, compiled.card_path(note, "guid"), hint=hint)
                )


def _check_exams(decks: list[CompiledDeck]) -> None:
    firsts: dict[tuple[str, str], CompiledDeck] = {}
    for compiled in decks:
        for key in ("questions", "minutes"):
            if (value := getattr(compiled.deck.exam, key)) is None:
                continue
            first, path = firsts.setdefault((compiled.deck.group, key), compiled), ("exam", key)
            if (agreed := getattr(first.deck.exam, key)) != value:
                message = f"this group's exam has {agreed} {key} at {first.document.span(path, (0, 1))}"
                hint = "give it in one deck of the group, or make them agree"
                compiled.findings.append(Finding(Rule.BAD_VALUE, message, path, (0, len(str(value))), hint))
