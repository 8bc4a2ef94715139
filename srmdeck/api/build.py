import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from srmdeck.api.project import DEFAULT_PATH, Paths, Project, as_paths, rare_collections, yaml_deck_files
from srmdeck.compiler.batch import Options
from srmdeck.diagnostics import Rule, SrmdeckError, did_you_mean
from srmdeck.export import DEFAULT_FORMATS, FORMATS, Files, Release, export, exporter
from srmdeck.files import exclusively, replace_files, sweep_staged
from srmdeck.outcome import Report

_SITE = "site"
_SITE_MANIFEST = f"{_SITE}/.srmdeck-files"


@rare_collections()
def build(
    paths: Paths = DEFAULT_PATH,
    *,
    out: str | os.PathLike[str] = "build",
    to: str | Iterable[str] = DEFAULT_FORMATS,
    strict: bool = False,
    locked: bool | None = None,
    send_tags: bool = False,
    allow_duplicates: bool = False,
    cache: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Check the decks and, if the report is `ok`, write their locks and exports. Otherwise write nothing.

    With `locked`, a lock that is out of date is an error. That is the default where the variable `CI` is set.
    With `send_tags`, a note whose tags alone changed gets a new time too, which overwrites learners' edits to it.
    With `allow_duplicates`, a card that looks renamed or moved goes out as a new one.
    """
    formats = _formats(to)
    paths = as_paths(paths)
    yaml_deck_files(paths)
    locked = _is_in_ci() if locked is None else locked
    project = Project(paths, Options(cache, progress, when_idle=partial(_import_ahead, formats)))
    from srmdeck.history.guards import blind_spots  # late, like the imports of `Project`

    # Two builds at once would each stamp the same change with a time of its own.
    with exclusively("build"):
        ledger = project.ledger()
        report = project.report(ledger, strict)
        found = (each for each in report.diagnostics if not (allow_duplicates and each.rule is Rule.RENAMED_ID))
        report = replace(report, diagnostics=(*found, *blind_spots(ledger)))
        if not report.ok:
            return report
        locks = ledger.restamped(int(time.time()), send_tags)
        if locked and (stale := tuple(ledger.stale(locks))):
            return replace(report, diagnostics=report.diagnostics + stale)
        files = export(Release(report.decks, locks), formats)
        for folder in {deck.path.parent for deck in report.decks}:
            sweep_staged(folder)
        _write(Path(out), files, {} if locked else ledger.changed_files(locks))
    return replace(report, outputs=tuple(Path(out, name) for name in files))


def _import_ahead(formats: list[str]) -> None:
    for module in ("filelock", "srmdeck.history.guards"):
        import_module(module)
    for name in formats:
        exporter(name)


def _is_in_ci() -> bool:
    """A CI job throws its files away, and with them the times that it gave to changed notes."""
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def _formats(to: str | Iterable[str]) -> list[str]:
    names = list(dict.fromkeys(name.strip().lower() for name in (to.split(",") if isinstance(to, str) else to)))
    for name in names:
        if name not in FORMATS:
            raise SrmdeckError(
                f"there is no format `{name}`; {did_you_mean(name, FORMATS, 'use ' + ', '.join(FORMATS))}"
            )
    return names


def _write(out: Path, files: Files, locks: dict[Path, bytes]) -> None:
    site = sorted(name for name in files if name.startswith(f"{_SITE}/"))
    outdated = _site_files(out) - set(site) if site else set()
    if site:
        files = files | {_SITE_MANIFEST: "\n".join(site).encode()}
    # The locks go first: a lock ahead of its exports is mended by the next build, but not the other way round.
    contents = locks | {out / name: content for name, content in files.items()}
    for folder in {path.parent for path in contents}:
        if folder.is_relative_to(out) and not folder.resolve().is_relative_to(out.resolve()):
            raise SrmdeckError(f"cannot write in {folder}: it is a link that leaves {out}")
        sweep_staged(folder)
    replace_files(contents)
    for name in outdated:
        with suppress(OSError):
            (out / name).unlink()
            os.removedirs((out / name).parent)


def _site_files(out: Path) -> set[str]:
    """What the last build put in the site, so that a deleted deck does not stay published. Other files are kept."""
    try:
        listed = (out / _SITE_MANIFEST).read_text("utf-8", "replace").split("\n")
    except OSError:
        return set()
    present = (Path(parent, name) for parent, _, names in os.walk(out / _SITE) for name in names)
    return {path.relative_to(out).as_posix() for path in present}.intersection(listed)
