"""The quick reference of the rules that people apply on the map."""

from kitgen.model.wording import true_minus
from kitgen.packs.pbp.views.handout import Column, Handout, Section, cells
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row
from kitgen.views.frame import Field
from kitgen.views.request import Request

# In pairs of like height.
_TABLES = (
    "engaged",
    "carriers",
    "sideslip",
    "infantry-damage",
    "vtol",
    "electronics",
    "roads",
    "perk-use",
    "gunnery",
    "bombardment-damage",
    "bombardment",
    "corrections",
    "woods",
    "devices",
    "lrm-support",
)
_SHORT = 9  # letters in a column of figures
_MM_PER_LETTER, _PADDING = 1.7, 3


def table_section(rules: Rules, table_id: str) -> Section:
    table, rows = rules.table(table_id), rules.column(table_id).rows
    names = list(dict.fromkeys(name for row in rows for name in row.values))
    is_ranged = rows[0].span is not None
    heads = [table.spec.labels.get("key", "Item")]
    heads += [table.label(name) for name in ["value"] * (is_ranged or not names) + names]

    def line(row: Row) -> list[str]:
        first = [_range(row.key), row.label] if is_ranged else [row.label]
        rest = [row.values.get(name, "–") for name in names or ["value"] * (not is_ranged)]
        return [true_minus(cell) if cell[1:].isdigit() else cell for cell in first + rest]

    body = [line(row) for row in rows]
    columns: list[Column] = []
    for head, *column in zip(heads, *body, strict=True):
        longest, has_digits = max(map(len, column)), any(map(str.isdigit, "".join(column)))
        is_narrow = longest <= _SHORT and (bool(columns) or len(heads) > 2)
        width = round(max(longest, len(head)) * _MM_PER_LETTER + _PADDING) * is_narrow
        columns.append(Column(head, width, is_figure=is_narrow and has_digits and bool(columns)))
    return Section(
        table.spec.title, tuple(columns), cells(body), lead=table.spec.when, is_half=True
    )


def _range(key: str) -> str:
    low, dots, high = true_minus(key).partition("..")
    if dots and not (low and high):
        return f"{low} or more" if low else f"{high} or less"
    return f"{low}–{high}" if dots else low


def quick_rules_view(request: Request) -> Handout:
    rules, books = request.rules, request.books() if request.campaign else None
    frame = request.frame(
        None,
        books.find_company(None) if books and len(books.companies) == 1 else None,
        document="Quick reference",
        title="Forum rules",
        name="forum rules",
        deck="What play by post changes on the map",
        form="Form F-7",
        fields=[
            Field("Initiative, CO’s lance", "CO’s Mental + Leadership"),
            Field("Every other lance", "XO’s Mental + Leadership, or 0"),
        ],
        key=Field("Meet or beat on", rules.row("pbp.checks", "tech").text("roll")),
    )
    return Handout(frame, tuple(table_section(rules, f"pbp.{table}") for table in _TABLES))
