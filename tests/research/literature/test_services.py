import json
from dataclasses import replace
from datetime import timedelta

import pytest

from tcx.research.literature.search import PaperSearch
from tcx.research.literature.sources import open_sources
from tests.research import fakes
from tests.research.fakes import PAPERS, paper
from tests.servers import Reply, Web

SEARCH = PaperSearch('intitle:"heat pumps" bills OR costs')
PATHS = {
    "openalex": "/openalex/works",
    "semantic_scholar": "/semantic_scholar/paper/search",
    "crossref": "/crossref/works",
    "arxiv": "/arxiv/query",
}
ARXIV_ERROR = (
    '<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>https://arxiv.org/api/errors#x</id>'
    "<title>Error</title></entry></feed>"
)


def connect(workspace, only=fakes.NAMES, environ=None, **routes):
    web = Web(fakes.routes() | routes)
    outside, waits = fakes.with_waits(fakes.outside(web, only, environ=environ))
    return open_sources(workspace, outside, (), False), web, waits


def status(sources, name):
    return next(report for report in sources.reports() if report.name == name)


@pytest.mark.parametrize("name", PATHS)
def test_each_service_gives_whole_records_and_gets_no_scholar_operator(workspace, name):
    sources, web, _ = connect(workspace, [name])
    first = sources.search(SEARCH).papers[0]
    expected = PAPERS[4] if name == "arxiv" else PAPERS[0]
    assert (first.title, first.authors, first.year) == (
        expected.title,
        expected.authors,
        expected.year,
    )
    assert first.abstract == expected.abstract
    assert first.doi == "10.5555/1" or first.arxiv_id == "2401.00000"
    assert "intitle" not in web.seen[0].url


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("openalex", '{"results": []}'),
        ("semantic_scholar", '{"total": 0, "offset": 0}'),
        ("crossref", '{"message": {"items": []}}'),
        ("arxiv", fakes.arxiv_feed()),
    ],
)
def test_an_empty_reply_is_an_answer(workspace, name, body):
    sources, _, _ = connect(workspace, [name], **{PATHS[name]: body})
    found = sources.search(SEARCH)
    assert (found.papers, found.answered_by, status(sources, name).status) == ((), (name,), "ok")


@pytest.mark.parametrize("name", PATHS)
@pytest.mark.parametrize(
    "reply",
    [Reply(400, ARXIV_ERROR), Reply(200, ARXIV_ERROR), Reply(404, "<p>No"), Reply(503), "[1]"],
)
def test_a_failing_service_is_reported_and_given_up_while_the_rest_go_on(workspace, name, reply):
    sources, web, _ = connect(workspace, **{PATHS[name]: reply})
    for number in range(5):
        assert len(sources.search(PaperSearch(f"pumps {number}")).answered_by) == 3
    assert status(sources, name).status == "failed"
    assert web.paths.count(PATHS[name]) in (3, 9)


def test_a_short_wait_is_kept_and_a_long_one_closes_the_service_across_runs(workspace):
    short = [Reply(429, headers={"Retry-After": "7"}), '{"results": []}']
    sources, _, waits = connect(workspace, ["openalex"], **{PATHS["openalex"]: short})
    assert sources.search(SEARCH).answered_by == ("openalex",)
    assert waits == [pytest.approx(7, abs=1)]
    for requests in (1, 0):
        long = {PATHS["openalex"]: Reply(429, headers={"Retry-After": "54000"})}
        sources, web, waits = connect(workspace, ["openalex"], **long)
        assert sources.search(PaperSearch("other words")).answered_by == ()
        assert (len(web.seen), waits) == (requests, [])
        assert "before 2026-06-01 15:00" in status(sources, "openalex").problem


def test_arxivs_406_is_waited_out(workspace):
    replies = {PATHS["arxiv"]: [Reply(406), fakes.arxiv_feed()]}
    assert connect(workspace, ["arxiv"], **replies)[0].search(SEARCH).answered_by == ("arxiv",)


def test_the_limit_that_a_service_states_is_kept(workspace):
    limit = {"x-rate-limit-limit": "1", "x-rate-limit-interval": "5s"}
    reply = Reply(200, '{"message": {"items": []}}', limit)
    sources, _, waits = connect(workspace, ["crossref"], **{PATHS["crossref"]: reply})
    sources.search(PaperSearch("one"))
    sources.search(PaperSearch("two"))
    assert waits == [pytest.approx(5, abs=1)]


@pytest.mark.parametrize(("hours", "requests"), [(47, 1), (49, 2)])
def test_a_reply_is_reused_for_48_hours(workspace, hours, requests):
    sources, web, _ = connect(workspace, ["arxiv"])
    sources.search(SEARCH)
    later = replace(sources.outside, now=lambda: fakes.NOW + timedelta(hours=hours))
    assert open_sources(workspace, later, (), False).search(SEARCH).papers
    assert len(web.seen) == requests


def test_keys_are_sent_and_never_written(workspace):
    keys = {"OPENALEX_API_KEY": "key-one", "S2_API_KEY": "key-two"}
    sources, web, _ = connect(workspace, environ=keys)
    sources.search(SEARCH)
    assert (web.seen[0].query["api_key"], web.seen[1].headers["x-api-key"]) == (
        "key-one",
        "key-two",
    )
    assert not any(b"key-" in file.read_bytes() for file in workspace.cache.rglob("*.json"))
    assert status(sources, "serper").status == "off"


def test_a_share_of_the_services_is_asked_and_another_stands_in(workspace):
    sources, _, _ = connect(workspace, **{PATHS["crossref"]: Reply(403)})
    assert sources.search(PaperSearch("pumps", share=(0, 3))).answered_by == ("openalex", "arxiv")
    assert sources.search(PaperSearch("pumps", share=(2, 3))).answered_by == ("openalex",)


def test_enrichment_takes_only_the_same_papers_record(workspace):
    sources, _, _ = connect(workspace)
    stranger = paper("Heat pumps and something else entirely different")
    retracted, by_title, alone = sources.enrich(
        [paper(PAPERS[6].title, 7), paper(PAPERS[0].title.upper()), stranger]
    )
    assert retracted.retracted
    assert (by_title.doi, by_title.venue) == ("10.5555/1", "Heat & Homes")
    assert alone == stranger


def test_serper_drops_refused_operators_and_crawls_academic_pages_within_robots(workspace):
    def serper(seen):
        results = [
            {"title": "Heat pumps in the far north … - Nature", "link": "http://nature.com/a"},
            {"title": "A closed page on pumps", "link": "http://nature.com/closed"},
            {"title": "Buy heat pumps", "link": "http://shop.test/"},
        ]
        return Reply(400) if ":" in json.loads(seen.body)["q"] else json.dumps({"organic": results})

    page = (
        '<meta name="citation_title" content="Heat pumps in the far north of Norway">'
        '<meta name="citation_doi" content="10.5555/n"><meta name="citation_date" content="2024/3">'
        f'<meta name="citation_author" content="Holm, Ada">'
        f'<div class="Abstract">{"Cold. " * 50}</div>'
    )
    own = {"/serper/scholar": serper, "/a": page, "/robots.txt": "User-agent: *\nDisallow: /closed"}
    sources, web, _ = connect(workspace, ["serper"], {"SERPER_API_KEY": "k"}, **own)
    crawled, closed = sources.search(SEARCH).papers
    assert (crawled.doi, crawled.year, crawled.authors) == ("10.5555/n", 2024, ("Ada Holm",))
    assert crawled.abstract.startswith("Cold.")
    assert closed.title == "A closed page on pumps"
    assert web.paths == ["/serper/scholar", "/serper/scholar", "/robots.txt", "/a"]
    assert "x-api-key" not in web.seen[-1].headers


def test_a_public_service_cannot_lead_to_a_private_address(workspace):
    sources, web, _ = connect(workspace)
    assert "private" in sources.pdf(paper("Lure", pdf_url="http://127.0.0.1/secret.pdf"))
    assert not web.seen
