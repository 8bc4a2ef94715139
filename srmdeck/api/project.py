"""The one loader behind every command, so that `check` and `build` cannot disagree.

Whatever needs pydantic is imported late, so that another process can be reading the decks by then.
"""

import gc
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from srmdeck.api.folders import YAML_SUFFIXES as YAML_SUFFIXES
from srmdeck.api.folders import checked_under, decks_under, others_under
from srmdeck.api.folders import is_yaml as is_yaml
from srmdeck.compiler.batch import Options, warm_up
from srmdeck.diagnostics import Diagnostic, RefusedError, Rule, Severity, SrmdeckError
from srmdeck.files import read_source, refusal, stays_inside, working_tree
from srmdeck.importers import ReadOptions, read_to_check
from srmdeck.note_type import is_note_type_file
from srmdeck.outcome import Report
from srmdeck.processes import Task, meanwhile
from srmdeck.readers.document import Document
from srmdeck.readers.yaml_reader import read_yaml
from srmdeck.source import Span

if TYPE_CHECKING:
    from srmdeck.compiler.decks import CompiledDeck
    from srmdeck.history.ledger import Ledger

Paths: TypeAlias = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
"""A file or folder, or several."""

DEFAULT_PATH = "cards"
_SKIPPED_NAMED = 10
_READ_ASIDE_BYTES = range(Task.READ_BYTE.least_share, 12_000_000)
"""Decks of this size are read in another process while the stages are imported. Larger ones are slow to send back."""


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]


def deck_files(paths: Paths, under: Callable[[Path], list[Path]] = decks_under) -> list[Path]:
    """The files named, and the decks under the folders named, each once."""
    found: dict[str, Path] = {}
    for path in as_paths(paths):
        if not path.is_dir() and not path.is_file():
            raise SrmdeckError(f"there is no file or folder `{path}`")
        # A note type is checked with the decks that may use it.
        files = under(path) if path.is_dir() else decks_under(path.parent) if is_note_type_file(path) else [path]
        if not files:
            raise SrmdeckError(f"there is no .yaml deck in `{path if path.is_dir() else path.parent}`")
        for file in files:
            found.setdefault(os.path.realpath(file.parent) + os.sep + file.name, file)
    return list(found.values())


def yaml_deck_files(paths: Paths) -> list[Path]:
    """Like `deck_files`, for the commands that cannot work on another program's file."""
    files = deck_files(paths)
    if foreign := next((path for path in files if not is_yaml(path)), None):
        raise SrmdeckError(f"this command takes only YAML decks; run `srmdeck import {foreign}` first")
    return files


def refuse_stray_link(path: Path) -> None:
    """An excerpt of a file that a link points to would leak it into a CI log. Raises `RefusedError`."""
    if path.is_symlink() and not (stays_inside(path, working_tree(path.parent)) and path.is_file()):
        raise refusal(path, "this link does not lead to a file in the working tree", "replace it with the file itself")


def read_documents(path: Path, reading: ReadOptions | None = None) -> list[Document]:
    """Raises `RefusedError`."""
    refuse_stray_link(path)
    return [read_yaml(read_source(path))] if is_yaml(path) else read_to_check(path, reading)


def _read_all(paths: list[Path], reading: ReadOptions | None) -> tuple[list[Document], list[Diagnostic]]:
    documents: list[Document] = []
    refusals = []
    for path in paths:
        try:
            documents += read_documents(path, reading)
        except RefusedError as error:
            refusals.append(error.diagnostic)
    return documents, refusals


@contextmanager
def rare_collections() -> Iterator[None]:
    """A compiled deck is many small objects and almost no cycles, so the usual pace of collection only costs time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(2_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


class Project:
    """The decks at some paths, compiled."""

    def __init__(self, paths: Paths, options: Options, reading: ReadOptions | None = None) -> None:
        self._given, self._cache = as_paths(paths), options.cache
        self._files = deck_files(self._given, checked_under)
        size = sum(path.stat().st_size for path in self._files if is_yaml(path) and path.is_file())
        is_worth_a_process = size in _READ_ASIDE_BYTES
        with meanwhile(lambda: _read_all(self._files, reading), is_worth_a_process) as read:
            from srmdeck.compiler.decks import compile_documents

            if is_worth_a_process:
                warm_up()
            documents, self.refusals = read()
        self.compiled = compile_documents(documents, options)

    @property
    def lockable(self) -> list["CompiledDeck"]:
        return [compiled for compiled in self.compiled if compiled.document.native and compiled.has_id]

    def ledger(self) -> "Ledger":
        """The locks as they are on disk now."""
        from srmdeck.history.ledger import Ledger

        return Ledger([compiled.deck for compiled in self.lockable], self._cache)

    def report(self, ledger: "Ledger | None", strict: bool = False, show_unchecked: bool = False) -> Report:
        """Without a ledger, learners' history is left out of account."""
        from srmdeck.history.guards import history_problems

        diagnostics = [*self.refusals, *self._skipped()]
        for compiled in self.compiled:
            # Finding a place costs time, so it is done only for what is shown.
            findings = (
                each
                for each in compiled.findings
                if strict or show_unchecked or each.rule is not Rule.UNCHECKED or each.severity is not Severity.NOTE
            )
            diagnostics += compiled._replace(findings=list(filter(compiled.document.reports, findings))).diagnostics()
        if ledger:
            diagnostics += history_problems(ledger, self.lockable, self._given)
        order = {path.as_posix(): index for index, path in enumerate(self._files)}
        diagnostics.sort(key=lambda each: (order.get(each.span.file, len(order)), *each.span[:3]))
        shown = tuple(
            each._replace(severity=Severity.WARNING) if strict and each.rule is Rule.UNCHECKED else each
            for each in diagnostics
        )
        decks = tuple(compiled.deck for compiled in self.compiled)
        return Report(decks, shown, sum(compiled.cards_read for compiled in self.compiled), strict)

    def _skipped(self) -> Iterator[Diagnostic]:
        """The files of other formats that lie beside those that a folder stood for."""
        read, folders = set(self._files), {path.parent for path in self._files}
        for root in filter(Path.is_dir, self._given):
            if skipped := [path for path in others_under(root) if path.parent in folders and path not in read]:
                names = ", ".join(f"`{path.relative_to(root).as_posix()}`" for path in skipped[:_SKIPPED_NAMED])
                more = f" and {len(skipped) - _SKIPPED_NAMED:,} more" * (len(skipped) > _SKIPPED_NAMED)
                hint = "to check such a file, name it; to build its cards, run `srmdeck import` on it"
                span = Span(skipped[0].as_posix())
                yield Diagnostic(Rule.SKIPPED_FILE, f"skipped {names}{more}", span, hint, severity=Severity.NOTE)
