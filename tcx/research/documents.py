"""Find a workspace's sources, and read PDF, text and Markdown files as pages of text."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import pypdfium2 as pdfium

from tcx.errors import InputError
from tcx.inputs.files import text_of
from tcx.model.formats import file_digest
from tcx.research.workspace import Workspace

SOURCES = "sources"

_TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown")
_LITTER = re.compile(r"^[.~]|^(?:thumbs\.db|desktop\.ini|__macosx)$", re.IGNORECASE)
_TITLE = re.compile(r"\A\s*(?:#+\s+|title:\s*)?([^\n]{8,300})\n", re.IGNORECASE)

_TITLE_LINES = 40
_LETTERS_PER_PAGE = 25
_KIND_OF_PAPER = re.compile(r"(?:research|review|original) (?:article|paper)", re.IGNORECASE)
_NOT_A_TITLE = re.compile(r"\.\w{2,4}$|^(?:untitled|microsoft word|doi:|pii:)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class SourceDocument:
    # Page n is pages[n - 1]. A text file is one page, unless form feeds divide it.
    pages: tuple[str, ...]
    # Of the file's bytes.
    digest: str
    title: str | None = None


class UnreadableError(Exception):
    """A scanned, locked, broken or empty file. The message says which, and what to do."""


def source_files(workspace: Workspace) -> dict[str, Path]:
    """By their names within sources/, which are the same on every system."""
    folder = workspace.path(SOURCES)
    found = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if not path.is_dir() and not any(map(_LITTER.search, parts)):
            name = "/".join(parts).encode(errors="replace").decode()
            found[unicodedata.normalize("NFC", name)] = path
    return found


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"it cannot be read ({error.strerror}); check the file") from None


def read_document(path: Path) -> SourceDocument:
    content = read_bytes(path)
    if not content.strip():
        raise UnreadableError("it is empty; replace it")
    if path.suffix.lower() == ".pdf" or content.startswith(b"%PDF-"):
        pages, title = _read_pdf(content)
        return SourceDocument(tuple(pages), file_digest(content), title)
    if path.suffix.lower() not in _TEXT_SUFFIXES:
        raise UnreadableError("it is not a PDF, text or Markdown file; save it as one")
    try:
        text = text_of(content, path)
    except InputError:
        raise UnreadableError("it is not text in any known encoding; save it as UTF-8") from None
    if not text.strip() or "\0" in text:
        raise UnreadableError("it holds no text; replace it")
    first = _TITLE.match(text)
    heading = first[1].strip() if first and not first[1].strip().endswith(".") else None
    return SourceDocument(tuple(text.split("\f")), file_digest(content), heading)


def _read_pdf(content: bytes) -> tuple[list[str], str | None]:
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
