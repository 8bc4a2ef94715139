"""Remembers what was worked out for a text, for others that differ from it only in their digits.

The variants of a template are such texts, and so are the drills that people write by hand.
"""

from typing import Generic, TypeVar

_Found = TypeVar("_Found")

_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_MOST_REMEMBERED = 4096


def without_digits(text: str) -> bytes:
    """The same for texts that differ only in their digits, which all become zeros."""
    return text.encode().translate(_ZEROS)


class Memo(dict[object, _Found], Generic[_Found]):
    """By shape. It starts afresh when it is full, so that a long `serve` goes on gaining by it."""

    LONGEST = 600
    """Of the texts that are worth it. A longer one seldom comes again."""

    def keep(self, shape: object, found: _Found) -> None:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[shape] = found
