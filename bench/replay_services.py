"""Run both searching commands against recorded replies of the scholarly services, on loopback.

    python bench/replay_services.py --data DIR [--keep DIR]

First every service answers as recorded. Then each empty and each error reply is served in turn to
every request of its service.
"""

import argparse
import json
import re
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from pathlib import Path
from unittest.mock import patch
from urllib.parse import unquote_plus

from tcx.cli.main import main as tcx

QUESTION = "How do native oxide layers affect the tensile properties of copper thin films?"
FOLDERS = {
    "openalex": "openalex",
    "semantic_scholar": "semanticscholar",
    "crossref": "crossref",
    "arxiv": "arxiv",
    "serper": "serper",
}
# The first pattern that a request fits gives its replies, which are served in turn.
ROUTES = {
    r"openalex/works": ["title_search_copper.json"],
    r"semanticscholar/paper/search/match": ["match_copper.json", "match_attention.json"],
    r"semanticscholar/paper/search": ["search_titles.json", "match_copper.json"],
    r"semanticscholar/paper/batch": ["batch_with_null.json"],
    r"semanticscholar/.*/references": ["references.json"],
    r"semanticscholar/.*/citations": ["citations.json"],
    r"crossref/works/": ["by_doi.json"],
    r"crossref/works": [
        "title_search_copper.json",
        "search.json",
        "search_select.json",
        "cursor_page.json",
        "title_search_attention.json",
        "title_search_retracted.json",
    ],
    r"arxiv/.*id_list": ["by_id.xml", "by_old_style_id.xml"],
    r"arxiv/": ["search_page1.xml", "search_page2.xml"],
    r"serper/": ["search.json"],
}


class Replay(BaseHTTPRequestHandler):
    folder: Path
    forced: Path | None = None
    count = 0

    def do_GET(self) -> None:
        self.rfile.read(int(self.headers.get("content-length", 0)))
        path = unquote_plus(self.path[1:])
        service = self.folder / path.partition("/")[0]
        names = next(names for pattern, names in ROUTES.items() if re.match(pattern, path))
        Replay.count += 1
        usual = service / names[Replay.count // 4 % len(names)]
        file = self.forced if self.forced and self.forced.parent == service else usual
        body = file.read_bytes()
        if service.name == "serper":
            # Its results would be crawled, and they are on real hosts.
            body = re.sub(rb'"link": "https?://[^/]+', b'"link": "http://news.invalid', body)
        status = re.search(r"_(\d{3})", file.stem)
        self.send_response_only(int(status[1]) if status else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET


@contextmanager
def replaying(folder: Path, config: Path) -> Iterator[None]:
    Replay.folder = folder
    with ThreadingHTTPServer(("127.0.0.1", 0), Replay) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        services = {
            name: {"base_url": f"http://127.0.0.1:{server.server_port}/{path}", "pause_sec": 0}
            for name, path in FOLDERS.items()
        }
        config.write_text(json.dumps({"research": {"services": services}}))
        with patch.dict("os.environ", SERPER_API_KEY="recorded"):
            yield
        server.shutdown()


def run_both(name: str, workspace: Path, config: Path) -> None:
    workspace.mkdir(parents=True)
    (workspace / "input.txt").write_text(QUESTION)
    said = []
    for command, file, given in (
        ("questions", "questions.json", f"--text={workspace / 'input.txt'}"),
        ("reading-list", "reading_list.json", f"--question={QUESTION}"),
    ):
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()), suppress(SystemExit):
            tcx(["research", command, f"--workspace={workspace}", f"--config={config}", given])
        result = json.loads((workspace / file).read_text("utf-8"))
        faults = [f"{s['name']} {s['status']}" for s in result["sources"] if s["status"] != "ok"]
        count = len(result.get("papers", result.get("questions")))
        said.append(f"{command}: {count} ({', '.join(faults) or 'all ok'})")
    print(f"{name:<36}{'; '.join(said)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--keep", type=Path, help="a new folder for the workspaces")
    given = parser.parse_args()
    api = given.data / "api"
    with tempfile.TemporaryDirectory() as scratch, replaying(api, Path(scratch, "tcx.yaml")):
        out, config = given.keep or Path(scratch), Path(scratch, "tcx.yaml")
        run_both("as recorded", out / "recorded", config)
        for folder in FOLDERS.values():
            for file in sorted((api / folder).glob("*_[24]0[0-4]*")):
                Replay.forced = file
                run_both(f"{folder}/{file.name}", out / f"{folder}-{file.stem}", config)


if __name__ == "__main__":
    main()
