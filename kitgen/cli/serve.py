"""`kitgen serve`."""

import webbrowser
from pathlib import Path
from threading import Thread

import click


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=3025,
    show_default=True,
    metavar="N",
    help="0 takes any free one.",
)
@click.option("--open", "opens", is_flag=True, help="Open the desk in your browser.")
@click.pass_obj
def serve_command(folder: Path, port: int, opens: bool) -> None:
    """Run the campaign from a browser on this computer."""
    from kitgen.desk.server import serve

    def announce(url: str) -> None:
        click.echo(f"The desk is at {url}\nCtrl+C closes it.")
        if opens:  # some browsers do not return until they are closed
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    serve(folder, port, announce)
