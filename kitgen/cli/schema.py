"""`kitgen schema`."""

import click

from kitgen.app.queries.schemas import schema_text


@click.command("schema")
@click.argument("kind", type=click.Choice(["campaign", "table"], case_sensitive=False))
def schema_command(kind: str) -> None:
    """The JSON Schema of campaign.yaml or of a table file, for your editor."""
    click.echo(schema_text(kind), nl=False)
