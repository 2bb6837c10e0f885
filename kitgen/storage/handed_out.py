"""Which papers earlier packets held, so that one that has not changed is not printed again."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from kitgen.storage.atomic import write_atomically
from kitgen.storage.layout import Layout


class HandedOut(BaseModel):
    # By paper: a digest of what it showed, and the campaign's date when it was first printed so.
    papers: dict[str, tuple[str, date]] = {}

    @classmethod
    def read(cls, home: Path) -> Self:
        with suppress(OSError, ValueError):
            return cls.model_validate_json(Layout(home).handed_out.read_bytes())
        return cls()

    def has(self, paper: str, content: str, today: date) -> bool:
        """Today's own packets do not count, so printing one again gives the same pages."""
        was, day = self.papers.get(paper, ("", today))
        return was == content and day < today

    def note(self, paper: str, content: str, today: date) -> None:
        if not self.has(paper, content, today):
            self.papers[paper] = content, today

    def save(self, home: Path) -> None:
        with suppress(OSError):  # at worst, a paper is printed twice
            write_atomically(Layout(home).handed_out, self.model_dump_json().encode())
