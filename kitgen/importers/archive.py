"""The campaign's files, read back out of a GM's archive PDF."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import md5
from io import BytesIO
from pathlib import Path
from typing import NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError

from kitgen.model.archive import ATTACHMENT, DOCUMENT, MOST_PDF_MEGABYTES, over_the_limit
from kitgen.model.errors import KitgenError, refuse_file
from kitgen.model.messages import Command, Message
from kitgen.user_files import MEGABYTE, read_within

_MOST_BYTES = MOST_PDF_MEGABYTES * MEGABYTE
_ASK_FOR_IT = Message("Give the PDF that {} made.", Command("print", "archive", audience="gm"))
_ANOTHER_COPY = "Try another copy, or an earlier archive."
_TOO_LARGE = f"The attachment is larger than the limit of {MOST_PDF_MEGABYTES} MB."


def read_archive(path: Path) -> dict[str, bytes]:
    """By their paths as the archive gives them, which are not to be trusted."""
    content = _content(path)
    with _refusing_damage(path), ZipFile(BytesIO(_attachment(content, path))) as packed:
        members = [member for member in packed.infolist() if not member.is_dir()]
        if excess := over_the_limit([member.file_size for member in members]):
            refuse_file(path, f"The attached campaign is too large: {excess}.", _ASK_FOR_IT)
        # Only with these methods, and a size to read, does zipfile keep to the declared size.
        if any(member.compress_type not in (ZIP_DEFLATED, ZIP_STORED) for member in members):
            refuse_file(path, "The attached campaign was not packed by kitgen.", _ASK_FOR_IT)
        return {m.filename: packed.open(m).read(m.file_size + 1) for m in members}


def _content(path: Path) -> bytes:
    content = read_within(path, MOST_PDF_MEGABYTES, _ASK_FOR_IT)
    if b"%PDF-" not in content[:1024]:
        refuse_file(
            path, "The file is not a PDF." if content else "The file is empty.", _ASK_FOR_IT
        )
    return content


def _attachment(content: bytes, path: Path) -> bytes:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it narrates every repair
    pdf = PdfReader(BytesIO(content))
    attached = {file.alternative_name or file.name: file for file in pdf.attachment_list}
    if ATTACHMENT not in attached:
        _refuse_another_document(pdf.metadata.title or "" if pdf.metadata else "", path)
    file = attached[ATTACHMENT]
    if (file.size or 0) > _MOST_BYTES or len(packed := file.content) > _MOST_BYTES:
        refuse_file(path, _TOO_LARGE, _ASK_FOR_IT)
    checksum = getattr(file.checksum, "original_bytes", None)  # pypdf may have read it as text
    # A zip checks each of its files, but not that none has dropped out of its list.
    if checksum and checksum != md5(packed, usedforsecurity=False).digest():
        refuse_file(path, "The PDF is damaged: the campaign in it has changed.", _ANOTHER_COPY)
    return packed


def _refuse_another_document(title: str, path: Path) -> NoReturn:
    if title.startswith(DOCUMENT):
        cause = "This archive has lost its attachment, as a copy does that is printed to PDF."
        refuse_file(path, cause, "Give the file as kitgen wrote it.")
    if title.startswith("Monthly ledger"):
        cause = "This is a monthly ledger. Players may see it, so it holds no campaign."
        refuse_file(path, cause, _ASK_FOR_IT)
    refuse_file(
        path, "This PDF holds no campaign. It is another document, or damaged.", _ASK_FOR_IT
    )


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except KitgenError:
        raise
    except (DependencyError, FileNotDecryptedError):
        refuse_file(path, "The PDF is locked with a password.", "Save a copy without one.")
    except LimitReachedError:
        refuse_file(path, "The PDF is damaged, or its attachment is too large.", _ANOTHER_COPY)
    except Exception:  # a damaged file can make pypdf raise almost anything
        refuse_file(path, "The PDF is damaged or cut short.", _ANOTHER_COPY)
