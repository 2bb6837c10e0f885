"""Filling a form with a mouse and keys in PDFium, which is the PDF viewer of Chrome and Edge."""

from io import BytesIO

import pypdfium2
from pypdf import PdfReader
from pypdfium2 import raw


def boxes_in(pdf):
    """The page and middle of each box, by its field's name and the value that a click gives it."""
    found = {}
    for number, page in enumerate(PdfReader(BytesIO(pdf)).pages):
        for box in (entry.get_object() for entry in page.annotations or ()):
            if box["/Subtype"] == "/Widget":
                owner = box if "/T" in box else box["/Parent"]
                left, bottom, right, top = map(float, box["/Rect"])
                states = set(box["/AP"]["/N"]) - {"/Off"} if owner["/FT"] == "/Btn" else {None}
                found[owner["/T"], states.pop()] = number, (left + right) / 2, (bottom + top) / 2
    return found


def saved_by_pdfium(pdf, answers, flags=raw.FPDF_NO_INCREMENTAL):
    """An answer such as `/Yes` is a click on that box, and any other is typed."""
    boxes, document = boxes_in(pdf), pypdfium2.PdfDocument(pdf)
    document.init_forms()
    form, pages = document.formenv, list(document)
    for name, answer in answers:
        is_click = answer.startswith("/")
        number, x, y = boxes[name, answer if is_click else None]
        for move in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            move(form, pages[number], 0, x, y)
        for letter in "" if is_click else answer.replace("\n", "\r"):
            raw.FORM_OnChar(form, pages[number], ord(letter), 0)
        raw.FORM_ForceToKillFocus(form)
    document.save(saved := BytesIO(), flags=flags)
    document.close()
    return saved.getvalue()
