"""The sheets that we print on. Each has the same type area, so pages break in the same places."""

from dataclasses import dataclass

TYPE_WIDTH = 174
TYPE_HEIGHT = 250
BINDING = 20


@dataclass(frozen=True)
class Paper:
    """In millimetres."""

    name: str  # as CSS knows it
    width: float
    height: float
    top: float
    type_width: float = TYPE_WIDTH
    type_height: float = TYPE_HEIGHT
    binding: float = BINDING
    is_folded: bool = False

    @property
    def folded(self) -> "Paper":
        """One page of this sheet folded in half."""
        width, height = self.height / 2, self.width
        return Paper(self.name, width, height, 13, 124, 185, (width - 122) / 2, is_folded=True)

    @property
    def outer(self) -> float:
        return round(self.width - self.type_width - self.binding, 1)

    @property
    def bottom(self) -> float:
        return round(self.height - self.type_height - self.top, 1)


PAPERS = {"a4": Paper("A4", 210, 297, top=20), "letter": Paper("letter", 215.9, 279.4, top=12)}


@dataclass(frozen=True)
class Rendered:
    """A file's bytes, and what its reader should be told."""

    data: bytes
    warnings: tuple[str, ...] = ()
