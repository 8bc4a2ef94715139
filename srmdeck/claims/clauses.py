"""The words around a place in a field, up to the ends of its own sentence."""

from string import ascii_letters

from srmdeck.patterns import lazy_regex
from srmdeck.text.field import Field
from srmdeck.text.regions import Kind, region_at

FILL = r"(?:[ \t$*{}~]|\\[,;:!() \[\]]|\\q?quad|\\text[a-z]*|\\mbox)*"
"""A pattern for what may stand between a formula and the word beside it."""

_REACH = 200
_SENTENCE_END = lazy_regex(r"[.?!](?=(?:\$|\\[)\]]|\*\*)?\s+[A-Z$(*\\]|\s*\n|\s*$)|\n\n")
_OPENERS = " \t\n$*{}~€£\\([&"
_ONLY_LETTERS = bytes(ord(char.lower()) if char in ascii_letters else ord(" ") for char in map(chr, range(256)))
_LETTERS = ascii_letters + "'"


def words_of(text: str) -> list[str]:
    """Its runs of ASCII letters, in lower case."""
    return text.encode().translate(_ONLY_LETTERS).decode().split()


def before(field: Field, position: int, reach: int = _REACH) -> str:
    """The start of the sentence, up to `position`."""
    return _SENTENCE_END.split(field.visible[max(0, position - reach) : position] + "X")[-1][:-1]


def after(field: Field, position: int) -> str:
    """The rest of the sentence."""
    return _SENTENCE_END.split(field.visible[position : position + _REACH], 1)[0]


def sentence_start(field: Field, position: int) -> int:
    return position - len(before(field, position))


def word_before(field: Field, position: int) -> str:
    """In lower case. Empty if a mark or a digit comes between."""
    text = field.visible[max(0, position - 40) : position].rstrip(_OPENERS)
    stem = text.rstrip(_LETTERS)
    return "" if stem.endswith(("\\", "\\begin{", "\\end{")) else text[len(stem) :].lower()


def in_prose(field: Field, position: int) -> bool:
    return not region_at(field.regions, position, Kind.MATHS)
