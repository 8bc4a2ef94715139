from pathlib import Path

import click

import srmdeck
from srmdeck.cli.common import cache_option, paths_argument, progress_line, strict_option
from srmdeck.diagnostics import plural


@click.command("build")
@paths_argument
@click.option("--out", type=click.Path(path_type=Path), default="build", show_default=True, help="The folder to write.")
@click.option(
    "--to", default="apkg,csv,json", show_default=True, metavar="FORMATS", help="Any of apkg, csv, json, site."
)
@strict_option
@click.option(
    "--locked/--no-locked",
    default=None,
    help="Fail if a lock is out of date, instead of updating it. The default where CI is set.",
)
@click.option("--send-tags", is_flag=True, help="Also deliver changes of tags alone, which overwrites learners' edits.")
@click.option("--allow-duplicates", is_flag=True, help="Let cards that look renamed or moved go out as new ones.")
@cache_option
def command(
    paths: tuple[Path, ...],
    out: Path,
    to: str,
    strict: bool,
    locked: bool | None,
    send_tags: bool,
    allow_duplicates: bool,
    cache: bool,
) -> None:
    """Check the decks, then export them.

    PATH is files or folders, and `cards` by default. Any error leaves the earlier outputs untouched.
    Commit the DECK.lock files that this writes: they carry corrections to learners.

    \b
    Examples:
      srmdeck build
      srmdeck build --to apkg,site --out public
      srmdeck build --strict --locked
    """
    with progress_line() as progress:
        report = srmdeck.build(
            paths,
            out=out,
            to=to,
            strict=strict,
            locked=locked,
            send_tags=send_tags,
            allow_duplicates=allow_duplicates,
            cache=cache,
            progress=progress,
        )
    click.echo(srmdeck.format_report(report), nl=False)
    click.echo(
        f"Wrote {plural(len(report.outputs), 'file')} to {click.format_filename(out)}."
        if report.ok
        else "Nothing was written."
    )
    raise SystemExit(0 if report.ok else 1)
