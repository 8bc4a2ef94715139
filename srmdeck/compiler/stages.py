"""Compiles cards. A result depends only on the card, its `Context` and its media, so it can be cached."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from srmdeck import limits
from srmdeck.checks.audit import Audit, audit
from srmdeck.checks.record import Subject
from srmdeck.compiler.findings import merged, waive
from srmdeck.compiler.units import CompiledCard, Context, Description
from srmdeck.compiler.validate import validate_card
from srmdeck.deck import Media, Note, guid_for, variant_guid
from srmdeck.diagnostics import Edit, Finding, Rule, TextError
from srmdeck.expand.variant import Option, Variant
from srmdeck.expand.variants import expand
from srmdeck.judgements import VerdictCounts
from srmdeck.maths.evaluator import Budget
from srmdeck.note_type import NoteType
from srmdeck.notes.choices import Offer
from srmdeck.notes.faces import with_drawn_sides
from srmdeck.notes.note import Identity, make_note
from srmdeck.render.markdown import MEDIA_FOLDER
from srmdeck.render.media import find_references, resolve
from srmdeck.render.portable import portable_markdown
from srmdeck.schema import MARKDOWN_KEYS, Card
from srmdeck.text.field import Field, read_field
from srmdeck.text.rewrite import Rewritten

_MARKDOWN_PATHS = {key: (key,) for key in MARKDOWN_KEYS}
_NOT_AUDITED = Audit(VerdictCounts(), [], (), ())
_ESSENTIAL = (("id",), ("front",), ("cloze",), ("guid",))


@dataclass(slots=True)
class _Draft:
    """One variant of a card, on its way to being a note."""

    card: Card
    identity: Identity | None
    """None if the card is too broken to make a note. It is still checked."""
    variant: Variant
    budget: Budget
    note_type: NoteType | None = None
    """None for srmdeck's own."""
    findings: list[Finding] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    options: list[Option] = field(default_factory=list)
    """Its choices, or the statements drawn from its pool, in the order shown."""
    audit: Audit = _NOT_AUDITED
    media: dict[str, Media] = field(default_factory=dict)
    """By the path that was typed."""
    note: Note | None = None


def compile_cards(cards: Iterable[object], context: Context) -> list[CompiledCard]:
    """Each stage takes all the cards before the next starts, which is a third quicker than card by card."""
    written = list(cards)
    findings: list[list[Finding]] = [[] for _ in written]
    valid = [
        None if isinstance(data, Description) else _validate(data, context, own)
        for data, own in zip(written, findings, strict=True)
    ]
    drafts = [_expand(card, context, own) if card else [] for card, own in zip(valid, findings, strict=True)]
    every_draft = [draft for variants in drafts for draft in variants]
    for draft in every_draft:
        _read(draft, context)
    # The variants of a card share a budget, and so take their turns.
    for turn in zip_longest(*drafts):
        _audit([draft for draft in turn if draft], context)
    for draft in every_draft:
        _render(draft, context)
    return [
        _describe(data.text, context) if isinstance(data, Description) else _finish(card, variants, own, context)
        for data, card, variants, own in zip(written, valid, drafts, findings, strict=True)
    ]


def _validate(data: object, context: Context, findings: list[Finding]) -> Card | None:
    if not context.types or not (key := context.types.key_for(data)):
        return validate_card(data, findings)
    from srmdeck.notes.declared.fields import is_reversed, key_problems

    card, note_type = validate_card(data, findings, is_declared=True), context.types.by_key.get(key)
    if not card or not note_type:
        return None
    findings += key_problems(card, note_type)
    return card.model_copy(update={"note_type": key, "reverse": is_reversed(card, note_type)})


def _expand(card: Card, context: Context, findings: list[Finding]) -> list[_Draft]:
    makes_notes = not findings or not any(finding.path[:1] in _ESSENTIAL for finding in findings)
    guid = card.guid or guid_for(context.deck_id, card.id)
    tags = tuple(dict.fromkeys(context.tags + card.tags)) if card.tags else context.tags
    budget = Budget()
    note_type = context.types.by_key.get(card.note_type) if context.types else None
    drafts = []
    for number, variant in enumerate(expand(card, guid, budget, findings), 1):
        identity = Identity(
            context.deck_id, f"{card.id}.{number}" if card.variants else card.id, variant_guid(guid, number), tags
        )
        drafts.append(_Draft(card, identity if makes_notes else None, variant, budget, note_type))
    return drafts


def _read(draft: _Draft, context: Context) -> None:
    if draft.note_type:
        from srmdeck.notes.declared.fields import read_fields

        draft.fields = read_fields(draft.card, draft.note_type, draft.variant.texts, context.macros, draft.findings)
        return
    for key, path in _MARKDOWN_PATHS.items():
        if text := draft.variant.texts.get(path):
            draft.fields[key] = read_field(path, text, context.macros, draft.findings)
    texts, printed = draft.variant.texts, draft.variant.printed_in_options
    for place in draft.variant.places:
        own = [
            read_field(path, texts[path], context.macros, draft.findings)
            for path in (place.path, place.why)
            if path in texts
        ]
        numbers = [number for each in own for number in printed.get(each.path, ())]
        draft.options.append(Option(own[0], own[1] if len(own) > 1 else None, place.holds, numbers))


def _audit(drafts: list[_Draft], context: Context) -> None:
    # A note carries its `answer`s, which the audit works out.
    drafts = drafts if context.is_audited else [draft for draft in drafts if draft.card.answer]
    notation, define = context.notation, context.define
    subjects = []
    for draft in drafts:
        draft.budget.next_variant()
        subjects.append(
            Subject(draft.fields, draft.budget, draft.variant, draft.options, draft.card.reverse, notation, define)
        )
    for draft, found in zip(drafts, audit(subjects, context.judgements), strict=True):
        draft.audit = found
        draft.findings += found.findings


def _render(draft: _Draft, context: Context) -> None:
    texts = [*draft.fields.values()]
    for option in draft.options:
        texts += filter(None, (option.text, option.why))
    for text in texts:
        if "![" in text.text:
            _pack_media(text, draft.media, context, draft.findings)
    if draft.identity and draft.note_type and context.types:
        from srmdeck.notes.declared.files import Shelf
        from srmdeck.notes.declared.note import Parts, make_declared_note

        parts = Parts(draft.variant.texts, draft.fields, draft.audit.answers, tuple(draft.media.values()))
        shelf = Shelf(context.folder, context.archive)
        draft.note = make_declared_note(
            draft.card, draft.identity, draft.note_type, parts, context.types, shelf, draft.findings
        )
    elif draft.identity and _has_question(draft.fields, draft.findings):
        typed = typed_text.text if (typed_text := draft.variant.texts.get(("typed",))) else ""
        offer = Offer(draft.options, draft.variant.combinations) if draft.options else None
        files = tuple(draft.media.values())
        draft.note = make_note(draft.card, draft.identity, draft.fields, typed, draft.audit.answers, files, offer)


def _finish(card: Card | None, drafts: list[_Draft], findings: list[Finding], context: Context) -> CompiledCard:
    notes, without_checks, has_findings = [], 0, False
    media: dict[str, Media] = {}
    for draft in drafts:
        has_findings = has_findings or bool(draft.findings)
        media |= draft.media
        if note := draft.note:
            if draft.audit.judgements:
                note = note._replace(judgements=draft.audit.judgements)
            notes.append(with_drawn_sides(note) if context.is_exported and context.is_audited else note)
            without_checks += 0 if draft.audit.counts.computed else len(note.cards)
    if card and has_findings:
        findings += merged(card, [draft.variant for draft in drafts], [draft.findings for draft in drafts])
    claims = drafts[0].audit.counts if len(drafts) == 1 else VerdictCounts.total(each.audit.counts for each in drafts)
    allow, files = card.allow if card else (), tuple(media.items())
    return waive(CompiledCard(tuple(notes), tuple(findings), claims, (), allow, "", files, without_checks), context)


def _describe(text: str, context: Context) -> CompiledCard:
    findings: list[Finding] = []
    description = read_field(("description",), Rewritten(text), context.macros, findings)
    subject = Subject({"description": description}, Budget(), notation=context.notation, define=context.define)
    ((claims, found, _, judgements),) = audit([subject], context.judgements)
    findings += found
    for reference in find_references(description.text, description.regions):
        problem = Finding(Rule.BAD_MEDIA, "Anki shows no media in a description", within=reference[:2])
        findings.append(description.locate(problem))
    markdown = portable_markdown(description)
    return waive(CompiledCard((), tuple(findings), claims, (), text=markdown, judgements=judgements), context)


def _has_question(fields: Mapping[str, Field], findings: list[Finding]) -> bool:
    if cloze := fields.get("cloze"):
        cards = len({number for deletion in cloze.clozes for number in deletion.numbers})
        if cards * len(cloze.text) > limits.CLOZE_CHARACTERS:
            findings.append(
                Finding(Rule.OVER_LIMIT, f"this text is too long for {cards} deletions", cloze.path, hint="split it up")
            )
            return False
        return bool(cards)
    return "front" in fields


def _pack_media(text: Field, media: dict[str, Media], context: Context, findings: list[Finding]) -> None:
    """Point each reference at its packed name, and add its file to `media`."""
    edits = []
    for reference in find_references(text.text, text.regions):
        try:
            if reference.target not in media:
                media[reference.target] = resolve(reference, context.folder, context.archive)
            edits.append(Edit(reference.start, reference.end, f"{MEDIA_FOLDER}/{media[reference.target].name}"))
        except TextError as error:
            findings.append(text.locate(error.finding(text.path)))
    text.media = edits
