"""Every table of a life path on one page, each as a strip across it."""

from dataclasses import dataclass

from kitgen.model.names import title
from kitgen.model.wording import listed, with_sign
from kitgen.packs.base.papers.booklet.wording import Words
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request

_FACES_ACROSS = 6  # with more, every result gets the same width
_TIE = "\N{NO-BREAK SPACE}"
_SHORT = {"gunnery": "G", "piloting": "P", "mech": "’Mech", "years": "years"}
_IMPROVES = {"random": "−1 to one, at random", "higher": "−1 to the higher", "both": "G −1, P −1"}


@dataclass(frozen=True)
class Cell:
    roll: str
    result: str
    effect: str
    share: int  # of the strip's width


@dataclass(frozen=True)
class Strip:
    name: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Stage:
    title: str
    aside: str
    strips: tuple[Strip, ...]


@dataclass(frozen=True)
class TablePage:
    frame: Frame
    stages: tuple[Stage, ...]


def table_page(request: Request) -> TablePage:
    rules = request.rules
    books = request.books() if request.campaign else None
    companies = list(books.companies.values()) if books else []
    terms = {row.key: row.text() for row in rules.column("life.terms").rows}
    frame = request.frame(
        books,
        companies[0] if len(companies) == 1 else None,
        document="Quick reference",
        title="Life paths",
        name="life paths",
        deck="Take each step in turn. A minus improves a skill.",
        form="Form L-3",
        fields=[Field("Starting age", terms["age"]), Field("Most careers", terms["careers"])],
        key=Field("Starting Gunnery/Piloting", f"{terms['gunnery']}/{terms['piloting']}"),
    )

    def stage(heading: str, aside: str, *tables: tuple[str, str]) -> Stage:
        strips = (strip for table, name in tables for strip in _strips(rules, table, name))
        dice = next(filter(None, (rules.table(table).dice for table, _ in tables)), "")
        return Stage(heading, f"{dice}{aside}", tuple(strips))

    academies = rules.column("life.academies").rows
    starred = listed((f"{row.text()} for the {title(row.key)}" for row in academies), "or")
    each = rules.table("life.career").modifiers({"earlier": 1})
    stages = (
        stage(
            "Birth",
            " each · family training is −1 to one skill, at random",
            ("life.affiliation", "Affiliation"),
            ("life.affiliation-other", "Another"),
            ("life.class", "Class"),
            ("life.random-skill", "A skill at random"),
        ),
        stage(
            "Education",
            f" · * an academy: {starred}",
            ("life.education", ""),
            ("life.education-effects", "It gives"),
        ),
        stage(
            "Careers",
            f", {with_sign(sum(m.value for m in each))} for each earlier career · stop at None",
            ("life.career", ""),
            ("life.career-effects", "It gives"),
            ("life.second-skill", "Covert Ops teach"),
        ),
        stage(
            "Posts and ’Mechs",
            " each, with the ’Mech modifiers · Special is Star League",
            ("life.officers", "Posts, OCS first"),
            ("company.random-mech", ""),
        ),
    )
    return TablePage(frame, stages)


def _strips(rules: Rules, table_id: str, name: str) -> list[Strip]:
    """Columns that are alike share a strip."""
    table = rules.table(table_id)
    words = Words(rules, table)
    faces = table.dice.naturals if table.dice else range(0)
    is_short = len(faces) <= _FACES_ACROSS
    alike: dict[tuple[Cell, ...], list[str]] = {}
    for column in table.columns:
        cells = tuple(
            Cell(
                roll=_range(row),
                result=words.result(row) if row.span else words.key(row),
                effect=_effect(words, row),
                share=sum(column.row(face) is row for face in faces) if faces and is_short else 1,
            )
            for row in column.rows
        )
        alike.setdefault(cells, []).append(name or words.heading(column))
    return [Strip(", ".join(names), cells) for cells, names in alike.items()]


def _range(row: Row) -> str:
    label = row.span.label if row.span else ""
    return label.replace(" or more", "+") if " or less" not in label else f"≤{label.split()[0]}"


def _effect(words: Words, row: Row) -> str:
    said = [_IMPROVES.get(row.text("improves", ""), "")]
    said += [
        f"{short}{_TIE}{with_sign(n)}"
        for name, short in _SHORT.items()
        if (n := row.integer(name, 0))
    ]
    if fallback := row.text("fallback", ""):
        said.append(f"{words.value('fallback', fallback).lower()} if none")
    if fixed := row.text("class", ""):
        said.append(f"Class: {words.value('class', fixed)}")
    return ", ".join(filter(None, [*said, "family training" * row.flag("trained")]))
