"""The look in force: a shipped theme, and after it the group's own `house/theme.css`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.theme import (
    DISPLAY_FONT,
    DISPLAY_WEIGHT,
    FONTS,
    STANDARD,
    USUAL_THEME,
    Face,
    Theme,
    ThemeName,
)
from kitgen.model.wording import listed
from kitgen.render.fonts import FAMILIES, FITTING, GENERIC, STANDARD_FACES, family_for, stack_for
from kitgen.resources import TEMPLATES
from kitgen.storage.house_files import has_theme

if TYPE_CHECKING:
    from kitgen.storage.theme_file import Setting


def theme_reader(chosen: ThemeName, house: Path) -> Callable[[ThemeName | None], Theme]:
    """It reads the files once, and only if a page is made."""
    return cache(lambda tried: theme_of(tried or chosen, house))


def theme_of(name: ThemeName, house: Path) -> Theme:
    own = has_theme(house)
    if name == STANDARD and not own:
        return USUAL_THEME
    return _theme(name, house.absolute() if own else None, _stamps(house) if own else ())


def _stamps(house: Path) -> tuple[object, ...]:
    """So that the desk sees a change to the styles or to any file that they use."""
    files = ((path, path.lstat()) for path in sorted(house.rglob("*")))
    return tuple((path, status.st_size, status.st_mtime_ns) for path, status in files)


@lru_cache(maxsize=8)
def _theme(name: ThemeName, house: Path | None, stamps: object) -> Theme:
    from kitgen.storage.theme_file import read_theme  # most campaigns never need a CSS parser

    sheets = [read_theme(TEMPLATES / "themes", f"{name}.css")] if name != STANDARD else []
    sheets += [read_theme(house)] if house else []
    problems = [problem for sheet in sheets for problem in sheet.problems]
    own = [face for sheet in sheets for face in _sound(sheet.faces, problems)]
    variables: dict[str, str] = {}
    families: dict[str, list[Face]] = {}
    for sheet in sheets:
        if DISPLAY_FONT in sheet.settings:  # the weight was chosen for the font that it replaces
            variables.pop(DISPLAY_WEIGHT, None)
        for variable, setting in sheet.settings.items():
            if variable not in FONTS:
                variables[variable] = setting.value
            elif family := _first_known(setting, own, problems):
                families[variable], variables[variable] = family, stack_for(variable)
    weight = variables.pop(DISPLAY_WEIGHT, None)
    if weight and DISPLAY_FONT not in families:
        weight = None  # the standard face has one weight
    swaps = tuple(
        (standard, _in_place_of(standard, variable, family, weight))
        for variable, family in families.items()
        for standard in STANDARD_FACES[variable]
    )
    css = "".join(sheet.css for sheet in sheets)
    named = tuple(_named_in(css, own))
    facts = (variables, swaps, named, css)  # an adapted face's file is named for what it holds
    return Theme(
        name,
        sha256(repr(facts).encode()).hexdigest(),
        tuple(variables.items()),
        swaps,
        named,
        css,
        tuple(sorted(problems, key=lambda problem: (problem.file, problem.line or 0))),
    )


def _sound(faces: "dict[Face, Setting]", problems: list[Problem]) -> Iterator[Face]:
    for face, at in faces.items():
        from kitgen.render.font_adapting import adapted, described

        try:
            whole = described(face)
            adapted(whole, whole.weight, None)
        except KitgenError as error:
            problems.append(replace(error.problems[0], file=at.file, line=at.line or None))
        else:
            yield whole


def _first_known(setting: "Setting", own: Sequence[Face], problems: list[Problem]) -> list[Face]:
    """A font that is only installed on the computer would be missing for every other reader."""
    from kitgen.storage.theme_file import families_in

    names = families_in(setting.value)
    known = [
        [face for face in own if face.family.lower() == name.lower()]
        or [f for f in FAMILIES if f.family.lower() == GENERIC.get(name.lower(), name).lower()]
        for name in names
    ]
    if not known[0]:
        shipped = listed(dict.fromkeys(face.family for face in FAMILIES))
        fix = f"Copy its .ttf or .otf file into house/. The fonts that kitgen has are {shipped}."
        cause = f"There is no font '{names[0][:80]}' in house/."
        problems.append(Problem(cause, fix, file=setting.file, line=setting.line))
    return next(filter(None, known), [])


def _in_place_of(standard: Face, variable: str, family: list[Face], weight: str | None) -> Face:
    wanted = int(weight) if weight and variable == DISPLAY_FONT else standard.weight
    face = min(family, key=lambda f: (f.style != standard.style, abs(f.weight - wanted), -f.weight))
    if face.data or face.family not in FITTING[variable]:
        from kitgen.render.font_adapting import adapted

        face = adapted(face, wanted, standard)
    return replace(face, family=family_for(variable), weight=standard.weight, style=standard.style)


def _named_in(css: str, own: Sequence[Face]) -> Iterator[Face]:
    for face in (face for face in (*own, *FAMILIES) if face.family.lower() in css.lower()):
        if face.data:
            from kitgen.render.font_adapting import adapted

            yield adapted(face, face.weight, None)
        else:
            yield face
