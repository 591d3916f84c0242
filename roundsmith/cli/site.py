"""The site command."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, report

commands = typer.Typer()


@commands.command()
def site(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Pack folders, one for each game.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the site to.")] = Path("site"),
    pyodide: Annotated[
        Path | None, typer.Option(help="The npm package pyodide, as a tarball or a folder. Without it, npm fetches it.")
    ] = None,
    packs_only: Annotated[
        bool, typer.Option("--packs-only", help="Leave Python out: a far smaller site, which ends with its packs.")
    ] = False,
    serve: Annotated[bool, typer.Option("--serve", help="Then serve the site to this machine, until Ctrl-C.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port for --serve; 0 takes a free one.")] = 8080,
    as_json: AsJson = False,
) -> None:
    """Write a static player for packs, which works offline after one visit."""
    from roundsmith.web.player.server import address_of, file_server
    from roundsmith.web.player.site import write_site

    written = write_site(folders, out, pyodide, packs_only)
    data = {"out": str(out), **asdict(written)}
    held = ", ".join(f"{game} {rounds}" for game, rounds in written.rounds.items())
    text = f"Wrote a player for {held} to {out} ({written.files} files, {written.bytes / 1e6:.1f} MB)."
    if packs_only:
        text += "\nIt ends with its packs, and gives only the hints that the kit has: none for baseball or spot."
    if not serve:
        report(as_json, data, f"{text}\nPut it on any static host, or add --serve to play it here.")
        return
    with file_server(out, port) as server, suppress(KeyboardInterrupt):
        address = address_of(server)
        report(as_json, data | {"address": address}, f"{text}\nPlay at {address} (Ctrl-C stops the server).")
        server.serve_forever()
