"""The look of the papers: their colours, their faces, and any styles that follow ours."""

from dataclasses import dataclass, field

from kitgen.model.colours import USUAL_ACCENT
from kitgen.model.errors import Problem
from kitgen.model.fields import Choice


class ThemeName(Choice):
    STANDARD = "standard"
    HERALDIC = "heraldic"
    INK_SAVER = "ink-saver"


STANDARD, HERALDIC, INK_SAVER = ThemeName
THEMES = {
    STANDARD: "Military forms in black and rust red, with the corners of armour plate.",
    HERALDIC: "A noble house’s papers in blue and gold, with book type and double rules.",
    INK_SAVER: "Typewritten in black alone, with thin lines and no shading.",
}

# As in templates/shared/page.css.
COLOURS = {
    "--ink": "#000000", "--soft": "#484848", "--line": "#999999", "--tint": "#f1f1f1",
    "--shade": "#dcdcdc", "--wash": "#f6efe9", "--bar": "#2b2b2b", "--accent": USUAL_ACCENT,
}  # fmt: skip
TEXT_FONT, TYPED_FONT, DISPLAY_FONT = FONTS = ("--text", "--typed", "--display")
DISPLAY_WEIGHT = "--display-weight"
RULES = ("--hair", "--rule", "--heavy")


@dataclass(frozen=True)
class Face:
    family: str
    file: str
    weight: int = 400
    style: str = "normal"
    data: bytes = field(default=b"", repr=False)  # none for a file that kitgen ships

    def rule(self, url: str) -> str:
        return (
            f'@font-face {{ font-family: "{self.family}"; font-weight: {self.weight}; '
            f'font-style: {self.style}; src: url("{url}"); }}\n'
        )


@dataclass(frozen=True)
class Theme:
    name: ThemeName = STANDARD
    fingerprint: str = ""  # of all that follows, which is too long to stand in a view's `repr`
    variables: tuple[tuple[str, str], ...] = field(default=(), repr=False)  # those that it sets
    # Each standard face that it replaces, with the face that takes its place.
    swaps: tuple[tuple[Face, Face], ...] = field(default=(), repr=False)
    named_faces: tuple[Face, ...] = field(default=(), repr=False)  # those that `css` asks for
    css: str = field(default="", repr=False)  # it names no file, and can stand inside <style>
    problems: tuple[Problem, ...] = field(default=(), repr=False)  # what had to be left out

    def colour(self, variable: str) -> str:
        return dict(self.variables).get(variable, COLOURS[variable])

    def face(self, standard: Face) -> Face:
        return next((new for old, new in self.swaps if old is standard), standard)


USUAL_THEME = Theme()
