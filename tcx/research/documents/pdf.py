"""The text and the title of a PDF."""

import re
from statistics import median

import pypdfium2 as pdfium

from tcx.research.documents.document import UnreadableError

_TITLE_LINES = 40
_LETTERS_PER_PAGE = 25
_KIND_OF_PAPER = re.compile(r"(?:research|review|original) (?:article|paper)", re.IGNORECASE)
_NOT_A_TITLE = re.compile(r"\.\w{2,4}$|^(?:untitled|microsoft word|doi:|pii:)", re.IGNORECASE)


def read_pdf(content: bytes) -> tuple[list[str], str | None]:
    try:
        with pdfium.PdfDocument(content) as pdf:
            texts = [page.get_textpage() for page in pdf]
            pages = [text.get_text_range() for text in texts]
            stated = pdf.get_metadata_value("Title").strip()
            is_title = len(stated.split()) > 2 and not _NOT_A_TITLE.search(stated)
            title = stated if is_title else _largest_lines(texts[0], pages[0]) if texts else None
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower():
            raise UnreadableError("it is locked; save a copy without the password") from None
        raise UnreadableError("it is broken, or not a PDF; download it again") from None
    letters = sum(character.isalpha() for page in pages for character in page)
    marks = sum(not character.isspace() for page in pages for character in page)
    if letters < _LETTERS_PER_PAGE * max(len(pages) - 1, 0.4) or letters < marks / 4:
        raise UnreadableError("it has no readable text, as in a scan; run OCR on it")
    # PDFium marks a hyphen at a line's end, and joins the lines.
    return [re.sub("[\ufffe\x02]", "-\n", page.replace("\r\n", "\n")) for page in pages], title


def _largest_lines(text: pdfium.PdfTextPage, page: str) -> str | None:
    lines = []
    for line in list(re.finditer(r"[^\r\n]+", page))[:_TITLE_LINES]:
        places = [at for at in range(*line.span()) if page[at].isalpha()][:12]
        boxes = [text.get_charbox(at, loose=True) for at in places if at < text.count_chars()]
        lines.append((line[0], median(top - low for _, low, _, top in boxes) if boxes else 0))
    tallest = max((height for line, height in lines if len(line.split()) > 2), default=0)
    if not tallest or tallest < 1.1 * median(height for _, height in lines):
        return None
    title = [line for line, height in lines if abs(height - tallest) < 0.04 * tallest]
    title = [line for line in title if not _KIND_OF_PAPER.fullmatch(line.strip())]
    return " ".join(" ".join(title[:4]).replace("\ufffe", "").split())
