"""What the body leaves out: the options in force, and each table's id and source."""

from collections.abc import Mapping

from kitgen.packs.base.papers.booklet.parts import Ref
from kitgen.rules.figures import Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Status, Table


def options_in_force(rules: Rules) -> Listing:
    rows = [
        (name, rules.option(name) + " (changed)" * (rules.option(name) != spec.default), spec.help)
        for name, spec in rules.option_specs.items()
    ]
    return Listing("Options in force", ("Option", "Setting", "What it does"), rows)


def sources(rules: Rules, refs: Mapping[str, Ref]) -> Listing:
    rows = [
        (
            f"In {ref.number}" if ref.is_passage else ref.number,
            ref.title,
            key,
            _source(rules.table(key)),
        )
        for key, ref in refs.items()
    ]
    when = (
        "A table’s id is its name in kitgen and in a house rule. A reading is uncertain where the "
        "source is unclear or silent, and a ruling is kitgen’s own table, which fills a gap."
    )
    return Listing("Sources", ("Table", "Title", "Id", "Source"), rows, when)


def _source(table: Table) -> str:
    spec = table.spec
    is_ruling = spec.status is Status.HOUSE and not table.is_house and "ruling" not in spec.source
    mark = "Uncertain reading." * (spec.status is Status.RECONSTRUCTED) or "Ruling." * is_ruling
    return " ".join(filter(None, (f"{spec.source.rstrip('.')}.", mark, spec.note)))
