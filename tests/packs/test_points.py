"""The other packs change Against the Bot through its points, and borrow little of the rest."""

import ast
from pathlib import Path

import kitgen

ROOT = Path(kitgen.__file__).parent
ATB = "kitgen.packs.atb"
MOST_NAMES = 90


def names_taken(source):
    """Those that it imports from Against the Bot, or uses as `module.name`."""
    nodes, names, modules = list(ast.walk(ast.parse(source))), set(), {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(ATB):
            for alias in node.names:
                dotted = f"{node.module}.{alias.name}"
                path = ROOT.parent.joinpath(*dotted.split("."))
                if alias.name.islower() and (path.is_dir() or path.with_suffix(".py").exists()):
                    modules[alias.asname or alias.name] = dotted
                else:
                    names.add(dotted)
    for node in nodes:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in modules:
            names.add(f"{modules[node.value.id]}.{node.attr}")
    return names


def test_a_name_counts_however_it_is_reached():
    source = f"from {ATB}.points import Offers\nfrom {ATB} import points as p\np.Offers, p.Lances"
    assert names_taken(source) == {f"{ATB}.points.Offers", f"{ATB}.points.Lances"}


def test_the_rest_of_kitgen_takes_few_names_from_against_the_bot():
    outside = (path for path in ROOT.rglob("*.py") if ROOT / "packs/atb" not in path.parents)
    sources = (path.read_text("utf-8") for path in outside)
    names = {name for source in sources if ATB in source for name in names_taken(source)}
    assert len(names) <= MOST_NAMES, "Add a point to atb/points.py, or use one that is there."
