"""Chooses each note's time. A new one overwrites learners' own edits, and an old one keeps a correction from them."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from srmdeck.deck import Deck, Fingerprint, Note
from srmdeck.history.lock import NOTE_TYPE, Entry, Lock, note_type_guid
from srmdeck.notes.fingerprint import note_type_fingerprint

Rivals = Mapping[str, Sequence[Entry]]
"""By guid, the lines for a note other than its own: in other decks' locks, from a merge, or in git's history."""
_OF_A_NOTE = attrgetter("id", "guid", "fingerprint", "kind")


def is_current(entry: Entry, note: Note) -> bool:
    """Whether the note is what it was at the entry's time."""
    return entry.fingerprint.content == note.fingerprint.content


def is_the_same(one: Entry, other: Entry) -> bool:
    return one.fingerprint.content == other.fingerprint.content


def _dated(deck: Deck) -> Iterator[tuple[str, str, Fingerprint, str]]:
    """The id, guid, fingerprint and kind of everything in the deck that Anki dates."""
    yield from map(_OF_A_NOTE, deck.notes)
    for note_type in deck.note_types:
        guid = note_type_guid(note_type.id)
        yield guid, guid, note_type_fingerprint(note_type), NOTE_TYPE


def contents(deck: Deck) -> dict[str, str]:
    """The hash of what learners see, by guid."""
    return {guid: fingerprint.content for _, guid, fingerprint, _ in _dated(deck)}


def unstamped(deck: Deck) -> Iterator[Entry]:
    """The deck's lines, with no time."""
    return (Entry(name, guid, 0, fingerprint, kind, deck.id) for name, guid, fingerprint, kind in _dated(deck))


def restamp(deck: Deck, own: Lock, rivals: Rivals, now: int, send_tags: bool = False) -> Lock:
    """The deck's lock, brought up to date."""
    lock: Lock = {}
    for name, guid, fingerprint, kind in _dated(deck):
        last, others = own.get(guid), rivals.get(guid, ())
        if last and not others and not last.deleted and last.fingerprint == fingerprint and last.id == name:
            lock[guid] = last
            continue
        lock[guid] = new = Entry(name, guid, now, fingerprint, kind, deck.id)
        if last or others:
            if last and new.kind == NOTE_TYPE:
                # Decks that share a note type share its time, but each may be released at its own pace.
                others = [each for each in others if each.deck == deck.id or is_the_same(each, new)]
            newest_first = sorted(others, key=lambda entry: -entry.time)
            lock[new.guid] = _stamped(new, [last, *newest_first] if last else newest_first, now, send_tags)
    for guid in own.keys() - lock.keys():
        lock[guid] = own[guid]._replace(deleted=True)
    return lock


def is_unrivalled(entry: Entry, others: Sequence[Entry]) -> bool:
    """Whether Anki would take this in place of any other text that the note has had."""
    return all(other.time < entry.time for other in others if not is_the_same(other, entry))


def _stamped(new: Entry, earlier: Sequence[Entry], now: int, send_tags: bool) -> Entry:
    is_declared = new.kind == NOTE_TYPE or new.fingerprint.note_type
    names = {name for entry in earlier for name in (entry.name, *entry.former) if not is_declared}
    new = new._replace(former=tuple(sorted(names - {new.name})))
    same = (entry for entry in earlier if is_the_same(entry, new))
    kept = next((entry for entry in same if is_unrivalled(entry, earlier)), None)
    if kept is None or (send_tags and kept.fingerprint.tags != new.fingerprint.tags):
        return new._replace(time=max(now, *(entry.time + 1 for entry in earlier)))
    return new._replace(time=kept.time, fingerprint=new.fingerprint._replace(tags=kept.fingerprint.tags))
