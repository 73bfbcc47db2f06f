"""Take screenshots of a round's page: at phone and desktop width, in both themes, and as a PDF.

python scripts/screenshot.py .tcx/latest/report.html --out shots
python scripts/screenshot.py --readme docs/images/report.png
"""

import argparse
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from tcx.app.demo import run_demo

CHROMIUM_VARIABLE = "TCX_CHROMIUM"
SCREENS: dict[str, ViewportSize] = {
    "phone": {"width": 390, "height": 844},
    "desktop": {"width": 1360, "height": 990},
}
_THEMES: tuple[Literal["light", "dark"], ...] = ("light", "dark")
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


def find_chromium() -> str | None:
    named = os.environ.get(CHROMIUM_VARIABLE)
    return next(filter(None, map(shutil.which, [named] if named else _PROGRAMS)), None)


@contextmanager
def open_browser(program: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


def shoot_all(browser: Browser, file: Path, out: Path, section: str) -> None:
    out.mkdir(parents=True, exist_ok=True)
    page = browser.new_page()
    for screen, size in SCREENS.items():
        page.set_viewport_size(size)
        page.goto("about:blank")
        page.goto(f"{file.resolve().as_uri()}#{section}")
        for theme in _THEMES:
            page.emulate_media(color_scheme=theme)
            page.screenshot(path=out / f"{screen}-{theme}.png")
    page.pdf(path=out / "print.pdf", format="A4")


def shoot_demo(browser: Browser, target: Path) -> None:
    from PIL import Image

    with tempfile.TemporaryDirectory() as folder:
        root = run_demo(Path(folder) / "demo", lambda event: None).root
        page = browser.new_page(viewport=SCREENS["desktop"], color_scheme="light")
        page.goto((root / "latest" / "report.html").resolve().as_uri())
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    # The page has few colours, and a palette makes the file a third of the size.
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3).save(target, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("page", nargs="?", type=Path, help="a report.html, or a page of a site")
    subject.add_argument("--readme", type=Path, metavar="PNG", help="one picture of a new demo")
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--section", default="", help="scroll to this id, such as gates or d-D07")
    arguments = parser.parse_args()
    if arguments.page and not arguments.page.is_file():
        parser.error(f"{arguments.page} is not a file")
    program = find_chromium()
    if program is None:
        sys.exit(f"No Chromium was found: put it on PATH, or name it in {CHROMIUM_VARIABLE}.")
    with open_browser(program) as browser:
        if arguments.readme:
            shoot_demo(browser, arguments.readme)
        else:
            shoot_all(browser, arguments.page, arguments.out, arguments.section)
    print(arguments.readme or arguments.out)


if __name__ == "__main__":
    main()
