"""Regular expressions that are compiled when they are first used, since most decks never reach most of them."""

import re
from typing import cast

_METHODS = ("findall", "finditer", "fullmatch", "match", "search", "split", "sub", "subn")


class _Pattern:
    __slots__ = ("flags", "pattern", *_METHODS)


class _LazyPattern(_Pattern):
    __slots__ = ()

    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self.flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        compiled = re.compile(self.pattern, self.flags)
        for method in _METHODS:
            setattr(self, method, getattr(compiled, method))
        # Python finds every attribute more slowly on a class that has this method.
        self.__class__ = _Pattern  # type: ignore[assignment]
        return getattr(self, name)


def lazy_regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, for a constant. Call its own methods: functions such as `re.sub` do not take it."""
    return cast(re.Pattern[str], _LazyPattern(pattern, flags))
