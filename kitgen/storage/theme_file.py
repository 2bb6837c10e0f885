"""A theme's style sheet, read so that nothing in it can reach beyond `house/`.

No address is passed on to a typesetter or a browser. A font or picture is read here, and whatever
else could name a file is left out, with a problem that gives its line.
"""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

import tinycss2
from tinycss2.color4 import Color, parse_color

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import suggest
from kitgen.model.theme import COLOURS, DISPLAY_WEIGHT, FONTS, RULES, Face
from kitgen.storage.house_files import THEME
from kitgen.storage.pack_files import HOUSE
from kitgen.storage.pictures import ACROSS_A_PAGE, MOST_MEGAPIXELS, MOST_PIXELS, as_png, decoded
from kitgen.user_files import MEGABYTE, read_head

MOST_KILOBYTES = 100  # of styles, with all that they import
MOST_FILES = 30  # style sheets, fonts and pictures
MOST_MEGABYTES = 20  # of those together
MOST_DEPTH = 20  # of brackets
MOST_LINKS = 20  # from one variable to another, each of which can double what it stands for
MOST_MILLIMETRES = 1000  # of one length, since a typesetter would turn a longer one into pages
_MILLIMETRES_IN = {
    "mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "pc": 25.4 / 6, "px": 25.4 / 96,
    "em": 3.5, "rem": 3.5, "ex": 2, "ch": 2, "vh": 3, "vw": 2,
}  # fmt: skip
_FONT_FILES = (".ttf", ".otf", ".woff", ".woff2")
_VARIABLES = (*COLOURS, *FONTS, DISPLAY_WEIGHT, *RULES)
_ROOTS = {":root", "html", "body", "*"}
_WEIGHTS = {"normal": 400, "bold": 700}
_AT_RULES = re.compile(r"media|supports|page|(top|bottom|left|right)-[a-z-]+")
# Listed by what is harmless, since image-set() and its like take a plain string as an address.
_FUNCTIONS = re.compile(
    r"var|calc|min|max|clamp|rgba?|hsla?|color-mix|(repeating-)?(linear|radial|conic)-gradient"
    r"|counters?|string|content|element|running|attr|minmax|repeat|polygon|circle|ellipse|inset"
    r"|matrix|(rotate|scale|skew|translate)[xy]?|grayscale|sepia|opacity|blur|drop-shadow"
)
_ONLY_HOUSE = "Copy the file into house/, and give its name alone, as in url(crest.png)."

Token = Any  # tinycss2 has no types


@dataclass(frozen=True)
class Setting:
    """A variable's value, and where it was set."""

    value: str
    file: str
    line: int


@dataclass
class ThemeSheet:
    settings: dict[str, Setting] = field(default_factory=dict)
    faces: dict[Face, Setting] = field(default_factory=dict)  # a nameless one names itself
    css: str = ""
    files: dict[str, bytes] = field(default_factory=dict)  # all that was read, by name in house/
    problems: list[Problem] = field(default_factory=list)


def read_theme(folder: Path, name: str = THEME) -> ThemeSheet:
    reader = _Reader(folder)
    with reader.leaving_out(f"{HOUSE}/{name}", None):
        reader.sheet.css = reader.styles(reader.find(name, folder)).replace("<", r"\3c ")
    reader.settle_variables()
    return reader.sheet


def families_in(value: str) -> list[str]:
    """Of a list such as `"Old Style", Times New Roman, serif`."""
    return [" ".join(name.strip(" \t\n\"'").split()) for name in value.split(",")]


class _Reader:
    def __init__(self, folder: Path) -> None:
        self.folder, self.sheet = folder.resolve(), ThemeSheet()
        self.at_root: dict[str, tuple[Sequence[Token], Setting]] = {}
        self.used: set[str] = set()  # variables
        self.room = MOST_KILOBYTES * 1024
        self.opened = self.pixels = self.links = 0

    @contextmanager
    def leaving_out(self, file: str, line: int | None) -> Iterator[None]:
        try:
            yield
        except KitgenError as error:
            first = error.problems[0]
            self.sheet.problems.append(Problem(first.cause, first.fix, file=file, line=line))

    def shown(self, path: Path) -> str:
        return f"{HOUSE}/{path.relative_to(self.folder).as_posix()}"

    def find(self, address: str, beside: Path) -> Path:
        name = re.split(r"[?#]", unquote(address))[0].replace("\\", "/").strip()
        quoted = f"'{address[:80]}'"
        # Judged by its spelling first, since Windows goes to the network to resolve //host/share.
        if ":" not in name and not PureWindowsPath(name).anchor:
            with suppress(OSError, ValueError, RuntimeError):
                path = beside.resolve()
                for part in name.split("/"):  # in any letter case, as on Windows
                    inside = path.is_relative_to(self.folder) and path.is_dir()
                    alike = (p for p in path.iterdir() if p.name.lower() == part.lower())
                    is_spelt_so = not inside or (path / part).exists()
                    path = (path / part if is_spelt_so else next(alike, path / part)).resolve()
                if path.is_relative_to(self.folder):
                    if path.is_file():
                        return path
                    raise KitgenError(f"{quoted} is not a file in house/.", _ONLY_HOUSE)
        raise KitgenError(f"{quoted} is outside house/, where a theme may not reach.", _ONLY_HOUSE)

    def read(self, path: Path) -> bytes:
        self.opened += 1
        room = MOST_MEGABYTES * MEGABYTE - sum(map(len, self.sheet.files.values()))
        data = b"" if self.opened > MOST_FILES else read_head(path, room + 1)
        if self.opened > MOST_FILES or len(data) > room:
            cause = f"A theme may use {MOST_FILES} files, of {MOST_MEGABYTES} MB together."
            raise KitgenError(cause, f"Use fewer or smaller ones than {path.name}.")
        self.sheet.files[path.relative_to(self.folder).as_posix()] = data
        return data

    def styles(self, path: Path) -> str:
        if path.relative_to(self.folder).as_posix() in self.sheet.files:
            raise KitgenError(f"{path.name} is read already.", "Remove this line.")
        if path.suffix.lower() != ".css":
            raise KitgenError(
                f"{path.name} is not a style sheet.", "Name a file that ends in .css."
            )
        if path.stat().st_size > self.room:
            raise KitgenError(f"The styles come to over {MOST_KILOBYTES} KB.", "Shorten them.")
        data = self.read(path)
        self.room -= len(data)
        text = _decoded(data)
        tokens = tinycss2.parse_component_value_list(text, skip_comments=True)
        if _is_too_deep(tokens):
            raise KitgenError(f"Brackets go over {MOST_DEPTH} deep.", "Close each one.")
        return self.rules(
            tinycss2.parse_stylesheet(tokens, skip_whitespace=True), path, is_top=True
        )

    def rules(self, nodes: Sequence[Token], path: Path, *, is_top: bool = False) -> str:
        kept = []
        for node in nodes:
            with self.leaving_out(self.shown(path), node.source_line):
                kept.append(self.rule(node, path, is_top))
        return "".join(kept)

    def rule(self, node: Token, path: Path, is_top: bool) -> str:
        if node.type == "error":
            fix = "Write each setting as 'name: value;', between the { and } of a rule."
            raise KitgenError("This line cannot be read.", fix)
        if node.type == "declaration":
            if node.lower_name in _VARIABLES:
                cause = f"{node.name} is set where the booklet and the forms cannot follow it."
                raise KitgenError(cause, "Set it inside ':root { … }', at the top of the file.")
            if node.lower_name == "size":
                fix = "Remove it. You choose A4 or Letter when you print."
                raise KitgenError("A theme cannot set the size of the paper.", fix)
            if not node.lower_name.endswith("radius"):  # where 9999px is the usual way to be round
                _check_lengths(node.value, bare="em" if node.lower_name == "line-height" else "")
            if _is_variable(node):
                self.count_links(node.value)
            value = self.value(node.value, path) + "!important" * node.important
            return f"{tinycss2.serialize_identifier(node.name)}:{value};"
        keyword = node.lower_at_keyword if node.type == "at-rule" else ""
        if keyword == "charset":
            return ""
        if keyword == "import" and is_top:
            return self.styles(self.find(_address(_bare(node.prelude)[:1]), path.parent))
        if keyword == "font-face" and node.content is not None:
            self.font(_contents(node), path, node.source_line)
            return ""
        if keyword and (node.content is None or not _AT_RULES.fullmatch(keyword)):
            fix = "Remove it. A theme may use @font-face, @import, @media and @page."
            raise KitgenError(f"kitgen does not read @{keyword} here.", fix)
        if any(_is_address(t) or t.type == "error" or t == ";" for t in _all(node.prelude)):
            raise KitgenError(
                "The start of this rule cannot be read.", "Look for a missing { or }."
            )
        head, inner = tinycss2.serialize(node.prelude).strip(), _contents(node)
        if is_top and not keyword and {part.strip().lower() for part in head.split(",")} <= _ROOTS:
            for each in (each for each in inner if _is_variable(each)):
                where = Setting("", self.shown(path), each.source_line)
                self.at_root[each.lower_name] = each.value, where
            inner = [each for each in inner if not _is_variable(each)]
        body = self.rules(inner, path)
        return f"{'@' * bool(keyword)}{keyword} {head} {{{body}}}\n".lstrip() if body else ""

    def value(self, tokens: Sequence[Token], path: Path) -> str:
        """With each picture in place of its address."""
        parts = []
        for token in tokens:
            if _is_address(token):
                parts.append(f'url("{self.picture(self.find(_address([token]), path.parent))}")')
            elif token.type == "function":
                name, words = token.lower_name, _bare(token.arguments)
                if not _FUNCTIONS.fullmatch(name) or (name == "attr" and len(words) > 1):
                    raise KitgenError(f"A theme cannot use {name}().", "Remove it.")
                if name == "var" and words:
                    self.used.add(words[0].serialize().lower())
                parts.append(f"{name}({self.value(token.arguments, path)})")
            elif token.type == "() block":
                parts.append(f"({self.value(token.content, path)})")
            elif (
                token.type.endswith("block")
                or token.type in ("error", "at-keyword")
                or token == ":"
            ):
                fix = "End each setting with a semicolon, and close each quote and bracket."
                raise KitgenError("This value cannot be read.", fix)
            else:
                parts.append(token.serialize())
        text = "".join(parts)
        # Pieces that were apart, such as across a comment, must not join into something new.
        if len(tinycss2.parse_component_value_list(text)) != len(_joined(tokens)):
            raise KitgenError("This value cannot be read.", "Take the comment out of it.")
        return text

    def count_links(self, tokens: Sequence[Token]) -> None:
        links = sum(getattr(token, "lower_name", "") == "var" for token in _all(tokens))
        if self.links + links > MOST_LINKS:
            cause = f"Your own variables use var() more than {MOST_LINKS} times."
            raise KitgenError(cause, "Write this value out in full.")
        self.links += links

    def picture(self, path: Path) -> str:
        """As an address that holds the picture itself."""
        if self.pixels <= MOST_PIXELS:
            picture, pixels = decoded(self.read(path), path.name, ACROSS_A_PAGE)
            self.pixels += pixels
        if self.pixels > MOST_PIXELS:
            cause = f"With {path.name}, the pictures come to over {MOST_MEGAPIXELS} megapixels."
            raise KitgenError(cause, "Use fewer or smaller ones.")
        return f"data:image/png;base64,{b64encode(as_png(picture)).decode()}"

    def font(self, nodes: Sequence[Token], path: Path, line: int) -> None:
        said = {each.lower_name: each for each in nodes if each.type == "declaration"}
        words = {name: tinycss2.serialize(each.value).strip() for name, each in said.items()}
        sources = [t for t in said["src"].value if _is_address(t)] if "src" in said else []
        family = families_in(words.get("font-family", ""))[0]
        if not (sources and family):
            fix = 'Write it as @font-face { font-family: "Stencil"; src: url(stencil.ttf); }'
            raise KitgenError("The font needs a name, and a file in house/.", fix)
        files = []
        for source in sources:
            with self.leaving_out(self.shown(path), source.source_line):
                files.append(self.find(_address([source]), path.parent))
        if files:
            file = min(files, key=lambda each: each.suffix.lower() not in _FONT_FILES)
            weight = words.get("font-weight", "").lower()
            number = int(weight) if re.fullmatch(r"[1-9]00", weight) else _WEIGHTS.get(weight, 0)
            style = (
                "italic" if words.get("font-style", "").lower()[:2] in ("it", "ob") else "normal"
            )
            face = Face(family, self.shown(file), number, style, self.read(file))
            self.sheet.faces[face] = Setting("", self.shown(path), line)

    def settle_variables(self) -> None:
        own = []
        for name in sorted(self.at_root, key=lambda name: name in _VARIABLES):
            tokens, at = self.at_root[name]
            with self.leaving_out(at.file, at.line):
                _check_lengths(tokens)
                path = self.folder / at.file.removeprefix(f"{HOUSE}/")
                if name in _VARIABLES:
                    value = self.setting(name, self.followed(tokens), path)
                    self.sheet.settings[name] = Setting(value, at.file, at.line)
                else:
                    self.count_links(tokens)
                    own.append(f"{tinycss2.serialize_identifier(name)}:{self.value(tokens, path)};")
        for name in (name for name in self.at_root if name not in (*_VARIABLES, *self.used)):
            at, fix = self.at_root[name][1], suggest(name, _VARIABLES)
            cause = f"There is no variable '{name}'."
            self.sheet.problems.append(Problem(cause, fix, file=at.file, line=at.line))
        if own:
            self.sheet.css += f":root {{{''.join(own)}}}\n".replace("<", r"\3c ")
        if self.sheet.settings.keys() & set(FONTS) or "font" in self.sheet.css:
            self.loose_fonts()

    def followed(self, tokens: Sequence[Token]) -> Sequence[Token]:
        """What a value stands for, if it is only `var(--another)`."""
        for _ in range(MOST_DEPTH):
            words = _bare(tokens)
            if len(words) != 1 or getattr(words[0], "lower_name", "") != "var":
                break
            other = tinycss2.serialize(words[0].arguments).strip().lower()
            self.used.add(other)
            if other in self.at_root:
                tokens = self.at_root[other][0]
            elif other in COLOURS:
                tokens = tinycss2.parse_component_value_list(COLOURS[other])
        return tokens

    def setting(self, name: str, tokens: Sequence[Token], path: Path) -> str:
        if name in FONTS and any(map(_is_address, tokens)):
            fix = f'Put its file in house/, and write its name, as in {name}: "Stencil";'
            raise KitgenError(f"{name} takes the name of a font.", fix)
        text = self.value(tokens, path).strip().replace("<", r"\3c ")
        if name in COLOURS:
            return _colour(text)
        if name == DISPLAY_WEIGHT and not re.fullmatch(r"[1-9]00|normal|bold", text.lower()):
            raise KitgenError(f"'{text}' is not a weight.", "Use normal or bold.")
        if name in RULES and set(re.findall(r"var\(\s*([\w-]+)", text)) - set(COLOURS):
            raise KitgenError(f"{name} can use only a colour’s variable.", "Try var(--ink).")
        return str(_WEIGHTS.get(text.lower(), text)) if name == DISPLAY_WEIGHT else text

    def loose_fonts(self) -> None:
        """A font's file need only lie in the folder, and is then known by the name inside it."""
        said = [self.sheet.css, *(each.value for each in self.sheet.settings.values())]
        wanted = " ".join(said).lower()
        for found in sorted(self.folder.rglob("[!.]*")):
            if found.suffix.lower() in _FONT_FILES and found.resolve().is_relative_to(self.folder):
                name = found.resolve().relative_to(self.folder).as_posix()
                names = [] if name in self.sheet.files else [*_names_of(found), found.stem]
                for family in [each for each in names if each.lower() in wanted][:1]:
                    with self.leaving_out(self.shown(found), None):
                        face = Face(family, self.shown(found), 0, "", self.read(found.resolve()))
                        self.sheet.faces[face] = Setting("", face.file, 0)


def _names_of(font: Path) -> list[str]:
    from fontTools.ttLib import TTFont

    try:
        if font.stat().st_size > MOST_MEGABYTES * MEGABYTE:
            return []
        with TTFont(font, lazy=True) as opened:
            return [name for number in (16, 1) if (name := opened["name"].getDebugName(number))]
    except Exception:  # a damaged font can fail in any way, and is named if it is asked for
        return []


def _decoded(data: bytes) -> str:
    """As Notepad saves it, or a word processor with its curled quotes."""
    with suppress(UnicodeError):
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        return _straightened(text)
    return _straightened(data.decode("cp1252", errors="replace"))


def _straightened(text: str) -> str:
    return re.sub(r"([:,(]\s*)[“‘]([^\"\n]*?)[”’](?=\s*[;,)}])", r'\1"\2"', text).replace(
        "\xa0", " "
    )


def _colour(text: str) -> str:
    found = parse_color(text)
    if not (isinstance(found, Color) and found.space in ("srgb", "hsl", "hwb")):
        is_bare = re.fullmatch(r"[0-9a-fA-F]{6}", text)
        fix = (
            f"Write #{text}." if is_bare else "Write one such as #1f4e8c, navy or rgb(31, 78, 140)."
        )
        raise KitgenError(f"'{text[:80]}' is not a colour that kitgen reads.", fix)
    *levels, alpha = found.to("srgb")
    on_white = (1 - alpha + alpha * min(max(level, 0), 1) for level in levels)
    return "#" + "".join(f"{round(255 * level):02x}" for level in on_white)


def _check_lengths(tokens: Sequence[Token], bare: str = "") -> None:
    """`bare` is the unit of a number that has none."""
    for token in (token for token in _all(tokens) if token.type in ("dimension", "number")):
        unit = getattr(token, "lower_unit", bare)
        if token.value * _MILLIMETRES_IN.get(unit, 0) > MOST_MILLIMETRES:
            cause = f"{token.serialize()[:80]} is far longer than a page."
            raise KitgenError(cause, f"Keep each length within {MOST_MILLIMETRES:,} mm.")


def _contents(rule: Token) -> list[Token]:
    return list(tinycss2.parse_blocks_contents(rule.content, skip_whitespace=True))


def _bare(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.type != "whitespace"]


def _joined(tokens: Sequence[Token]) -> list[Token]:
    """With each run of spaces as one."""
    before = [None, *(token.type for token in tokens)]
    return [
        t for t, last in zip(tokens, before, strict=False) if not t.type == last == "whitespace"
    ]


def _inside(token: Token) -> Sequence[Token]:
    return getattr(token, "arguments", None) or getattr(token, "content", None) or ()


def _all(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _all(_inside(token))


def _is_too_deep(tokens: Sequence[Token]) -> bool:
    for _ in range(MOST_DEPTH):
        tokens = [inner for token in tokens for inner in _inside(token)]
    return bool(tokens)


def _is_variable(node: Token) -> bool:
    return bool(node.type == "declaration" and node.name.startswith("--"))


def _is_address(token: Token) -> bool:
    return bool(token.type == "url" or (token.type == "function" and token.lower_name == "url"))


def _address(tokens: Sequence[Token]) -> str:
    words = _bare(tokens[0].arguments) if tokens and tokens[0].type == "function" else tokens
    if len(words) != 1 or words[0].type not in ("url", "string"):
        raise KitgenError("This file’s name cannot be read.", _ONLY_HOUSE)
    return str(words[0].value)
