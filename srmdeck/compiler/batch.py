"""Compiles many cards: from the cache where it can, and on every core where that pays."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from string import ascii_letters, digits
from typing import NamedTuple

from srmdeck.compiler.cache import DeckCache, Entries, card_key, pack, prune, unpack
from srmdeck.compiler.units import CompiledCard, Context, Description, notes_asked
from srmdeck.note_type import SUFFIX
from srmdeck.processes import Task, cores, in_a_pool, is_worth_a_pool, start_method

_FEWEST_NOTES, _MOST_NOTES = 25, 64
"""In a chunk. Larger ones are shared less evenly, and outgrow the processor's caches."""
_CHUNKS_WANTED = 40
_NO_SIGNS = f"{ascii_letters}{digits} ".encode()


class Options(NamedTuple):
    cache: bool = True
    progress: Callable[[int, int], None] | None = None
    """Called now and then with the number of cards done, and the number in all."""
    judgements: bool = False
    """Whether each note keeps its judgements, which costs time and memory."""
    audit: bool = True
    """Without it, the notes are the same, but wrong claims may go unreported. The cache is then only read."""
    when_idle: Callable[[], object] | None = None
    """Called once the first cards are done, to get ready for what follows while other processes do the rest."""


class Batch(NamedTuple):
    """The cards of one deck."""

    path: Path
    context: Context
    cards: list[object]


class _Chunk(NamedTuple):
    batch: int
    context: Context
    cards: dict[bytes, object]
    notes: int

    @property
    def size(self) -> int:
        return sum(not isinstance(card, Description) for card in self.cards.values())


def compile_batches(batches: Sequence[Batch], options: Options) -> list[list[CompiledCard]]:
    keys = [[card_key(card) for card in batch.cards] for batch in batches]
    caches = [DeckCache(batch.path, batch.context, options.cache) for batch in batches]
    missing = [_missing(own, batch.cards, cache) for batch, own, cache in zip(batches, keys, caches, strict=True)]
    notes = sum([asked for cards in missing for _, _, asked in cards])
    chunk_notes = min(max(notes // _CHUNKS_WANTED, _FEWEST_NOTES), _MOST_NOTES)
    chunks = [
        _Chunk(index, batch.context, *part)
        for index, (batch, cards) in enumerate(zip(batches, missing, strict=True))
        for part in _split(cards, chunk_notes)
    ]
    done, total = 0, sum(chunk.size for chunk in chunks) if options.progress else 0
    with closing(_compiled(chunks, notes)) as results:
        for chunk, (entries, packed) in zip(chunks, results, strict=True):
            caches[chunk.batch].add(entries, packed)
            if chunk is chunks[0] and options.when_idle:
                options.when_idle()
            if options.progress:
                options.progress(done := done + chunk.size, total)
    if sum(cache.tidy(live) for cache, live in zip(caches, keys, strict=True)):
        prune()
    return [[cache.cards[key] for key in deck_keys] for cache, deck_keys in zip(caches, keys, strict=True)]


def _missing(keys: list[bytes], cards: list[object], cache: DeckCache) -> list[tuple[bytes, object, int]]:
    """Each card that is not in the cache, with its key and the number of notes that it asks for.

    Cards whose backs have the same signs tend to run the same code, which the processor does much sooner in a row.
    """
    unique = dict(zip(keys, cards, strict=True))
    missing = [(key, card, notes_asked(card)) for key, card in unique.items() if key not in cache.cards]
    return sorted(missing, key=lambda each: _signs_of(each[1]))


def _signs_of(card: object) -> bytes:
    text = card.get("back") or card.get("cloze") if isinstance(card, dict) else None
    return text.encode(errors="ignore").translate(None, _NO_SIGNS) if isinstance(text, str) else b""


def _split(missing: list[tuple[bytes, object, int]], chunk_notes: int) -> Iterator[tuple[dict[bytes, object], int]]:
    """The cards of each chunk, and how many notes they ask for."""
    cards: dict[bytes, object] = {}
    notes = 0
    for key, card, asked in missing:
        cards[key] = card
        if (notes := notes + asked) >= chunk_notes:
            yield cards, notes
            cards, notes = {}, 0
    if cards:
        yield cards, notes


def _compile(chunk: _Chunk) -> Entries:
    # A run that finds everything in the cache does without the stages, which are slow to import.
    from srmdeck.compiler.stages import compile_cards

    return dict(zip(chunk.cards, compile_cards(chunk.cards.values(), chunk.context), strict=True))


def warm_up() -> None:
    """Import the stages and build pydantic's validators, which forked processes then share."""
    _compile(_Chunk(0, Context("", (), {}, (), Path()), {b"": {}}, 1))


def _compile_and_pack(chunk: _Chunk) -> bytes:
    return pack(_compile(chunk))


def _compiled(chunks: list[_Chunk], notes: int) -> Generator[tuple[Entries, bytes | None], None, None]:
    """Each chunk's cards, and the bytes that they came in if another process made them.

    A few hard cards may take longer than many easy ones, so the work left is judged again after each chunk.
    """
    # A spawned process is sent an archive with every chunk, which only its note types are small enough for.
    has_media = any(not name.endswith(SUFFIX) for chunk in chunks for name in chunk.context.archive or ())
    done, spent = 0, 0.0
    for index, chunk in enumerate(chunks):
        seconds = spent / done * (notes - done) if done >= _FEWEST_NOTES else Task.COMPILE_NOTE.seconds(notes)
        processes = min(cores(), len(chunks) - index)
        method = start_method() if processes > 1 and is_worth_a_pool(seconds) else None
        if method and (method == "fork" or not has_media):
            yield from _compiled_elsewhere(chunks[index:], processes, method)
            return
        if not index:
            warm_up()
        started = time.process_time()
        entries = _compile(chunk)
        done, spent = done + chunk.notes, spent + time.process_time() - started
        yield entries, None


def _compiled_elsewhere(chunks: list[_Chunk], processes: int, method: str) -> Iterator[tuple[Entries, bytes]]:
    if method == "fork":
        warm_up()
    # The chunks of many small decks travel together.
    at_a_time = max(1, len(chunks) // (_CHUNKS_WANTED * processes))
    with closing(in_a_pool(_compile_and_pack, chunks, processes, method, at_a_time)) as results:
        yield from ((unpack(packed), packed) for packed in results)
