import json
import re
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from tcx.app.matching import build_router, headline_queries, search_queries
from tcx.collect.apis import SERVICES, arxiv, openalex
from tcx.collect.apis.service import plan_searches, terms_for
from tcx.inputs.config import default_config
from tcx.inputs.domain_sets import resolve_domains
from tests.builders import NOW, channel
from tests.servers import Reply, Web, redirect
from tests.sites import read

API = "https://api.example/search"
QUERIES = {"D02": ("qubit", "quantum computing"), "D03": ("robot",)}
KEYS = {"GITHUB_TOKEN": "sesame", "OPENALEX_API_KEY": "sesame"}


def atom(title, url):
    return (
        f'<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>{url}</id><title>{title}</title>'
        f'<updated>2026-03-19T00:00:00Z</updated><link href="{url}" rel="alternate"/><summary>It '
        "stays cold.</summary><published>2026-03-18T00:00:00Z</published></entry></feed>"
    )


DAY, MOMENT = "2026-03-18", "2026-03-18T00:00:00Z"
WORK = {
    "id": "https://openalex.example/W1",
    "doi": None,
    "title": "A <i>cold</i> qubit",
    "publication_date": DAY,
    "abstract_inverted_index": {"cold.": [2], "It": [0], "stays": [1]},
}
HIT = {"objectID": "7", "title": "A cold qubit", "url": None, "created_at": MOMENT, "points": 9}
REPO = {"full_name": "lab/q", "html_url": "https://code.example/lab/q", "created_at": MOMENT}
RULE = {"title": "A cold qubit", "html_url": "https://rules.example/1", "publication_date": DAY}
REPLIES = {
    "arxiv": atom("A cold\n qubit", "https://arxiv.example/abs/2603.1v2"),
    "openalex": json.dumps({"results": [WORK, {"id": "https://a.example/", "title": None}, None]}),
    "hackernews": json.dumps(
        {"hits": [HIT, HIT | {"objectID": "8", "points": 1}, {"objectID": "9", "title": None}]}
    ),
    "github": json.dumps({"items": [REPO | {"description": "Vec<T> qubits"}, REPO]}),
    "federal_register": json.dumps({"count": 1, "results": [RULE | {"abstract": None}]}),
}


def search(api, route, tags=(), **options):
    web = Web({API: route, "/moved": REPLIES[api]})
    source = channel(api=api, api_url=API, domains=tags)
    return read(source, web, **{"queries": QUERIES} | options), web


@pytest.mark.parametrize(
    ("api", "title", "url", "summary"),
    [
        ("arxiv", "A cold qubit", "https://arxiv.example/abs/2603.1", "It stays cold."),
        ("openalex", "A cold qubit", "https://openalex.example/W1", "It stays cold."),
        ("hackernews", "A cold qubit", "https://news.ycombinator.com/item?id=7", ""),
        ("github", "lab/q: Vec<T> qubits", "https://code.example/lab/q", "Vec<T> qubits"),
        ("federal_register", "A cold qubit", "https://rules.example/1", ""),
    ],
)
def test_replies_become_entries(api, title, url, summary):
    reading, _ = search(api, REPLIES[api])
    [entry] = reading.entries
    assert (entry.title, entry.url, entry.summary) == (title, url, summary)
    assert (entry.published, entry.date_source) == (datetime(2026, 3, 18, tzinfo=UTC), "api")


@pytest.mark.parametrize(
    ("api", "name", "part"),
    [
        (
            "arxiv",
            "search_query",
            'ti:"quantum computing") AND submittedDate:[202603132359 TO 2026',
        ),
        ("openalex", "filter", "from_publication_date:2026-03-13,to_publication_date:2026-03-20"),
        ("hackernews", "numericFilters", f"created_at_i<={NOW.timestamp():.0f}"),
        ("github", "q", '"qubit" OR "robot" OR "quantum computing" created:2026-02-13T23:59:59Z..'),
        ("federal_register", "conditions[publication_date][lte]", "2026-03-20"),
    ],
)
def test_domains_share_a_query_that_ends_at_the_rounds_clock(api, name, part):
    _, web = search(api, REPLIES[api])
    assert part in web.seen[0].query[name]
    assert len(web.seen) <= (4 if api == "hackernews" else 2)


def test_tags_choose_the_domains():
    _, web = search("github", REPLIES["github"], tags=("D03", "D09"))
    assert web.seen[0].query["q"].startswith('"robot" created')
    reading, _ = search("github", REPLIES["github"], tags=("D09",))
    assert (reading.failure, reading.requests) == (None, 0)
    assert search("github", "", queries={})[0].failure.kind == "misconfigured"


def test_terms_cannot_add_query_syntax():
    terms = ('x" OR (y', "a,is_oa:true|b", "-NOT c++", '""', "양자 컴퓨터")
    assert terms_for((), {"D": terms}) == [["x or y", "a is_oa true b", "not c++", "양자 컴퓨터"]]


@pytest.mark.parametrize("api", SERVICES)
def test_every_domain_gets_a_place_in_few_queries(api):
    service = SERVICES[api]
    domains = [[f"field{d} long term{t}" for t in range(30)] for d in range(14)]
    searches = plan_searches(service, domains, NOW, 35)
    assert len(searches) * service.max_pages <= (10 if service.combines_phrases else 80)
    assert {domain[0] for domain in domains} <= {term for one in searches for term in one.terms}
    if api == "github":
        queries = [service.params(one)["q"] for one in searches]
        assert all(len(query) <= 256 and query.count(" OR ") <= 5 for query in queries)


@pytest.mark.parametrize("api", SERVICES)
@pytest.mark.parametrize("body", ["<html>Sorry</html>", '{"message": "no"}', "[]"])
def test_a_reply_of_another_kind_fails(api, body):
    assert search(api, body)[0].failure.kind == "unreadable"


def test_an_arxiv_error_is_not_a_paper():
    assert search("arxiv", atom("Error", "https://arxiv.example/api/errors#x"))[0].failure


def test_an_empty_federal_register_reply_has_no_results_key():
    reading, _ = search("federal_register", '{"count": 0}')
    assert (reading.failure, reading.entries) == (None, ())


def test_next_pages_are_asked_of_our_own_address():
    elsewhere = "https://elsewhere.example/documents?page=2"
    _, register = search("federal_register", json.dumps({"count": 9, "next_page_url": elsewhere}))
    _, github = search(
        "github", Reply(200, '{"items": []}', {"Link": f'<{elsewhere}>; rel="next"'})
    )
    for web in (register, github):
        assert [seen.url for seen in web.seen[1:]] == [f"{API}?page=2"]


@pytest.mark.parametrize("api", ["github", "openalex"])
def test_keys_reach_the_service_and_nothing_else(api):
    def moved(seen):
        return redirect("https://other.example/moved?" + seen.url.partition("?")[2])

    reading, web = search(api, moved, environ=KEYS)
    assert ["sesame" in repr(seen) for seen in web.seen[:2]] == [True, False]
    assert reading.entries
    assert "sesame" not in repr(reading)


def test_a_refused_key_is_named():
    assert "GITHUB_TOKEN" in search("github", Reply(401), environ=KEYS)[0].failure.message


def test_arxiv_is_paced_outside_the_deadline():
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    reading, _ = search(
        "arxiv", REPLIES["arxiv"], sleep=sleep, settings={"timeout_per_channel_sec": 2}
    )
    assert (reading.requests, reading.warnings) == (2, ())
    assert pauses == [pytest.approx(3, abs=1)]


def test_a_spent_limit_stops_the_searches_and_keeps_what_came():
    spent = Reply(403, headers={"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "3600"})
    reading, _ = search("openalex", spent)
    assert (reading.failure.kind, reading.requests) == ("rate_limited", 1)
    reading, _ = search("openalex", [REPLIES["openalex"], spent])
    assert len(reading.entries) == 1
    assert reading.warnings[0].startswith("only 1 of 2 searches were finished: api.example")


def test_one_refused_query_does_not_stop_the_others():
    assert search("hackernews", [Reply(400), REPLIES["hackernews"]])[0].entries


def test_research_defaults_to_the_same_endpoints():
    services = default_config().research.services
    assert services.arxiv.base_url == arxiv.BASE_URL
    assert services.openalex.base_url == openalex.BASE_URL


@pytest.mark.parametrize("api", ["hackernews", "github"])
def test_forums_are_searched_in_the_words_of_headlines(api):
    router = build_router(tuple(resolve_domains("default", Path()).domains))
    terms = {"queries": search_queries(router), "headline_queries": headline_queries(router)}
    _, web = search(api, REPLIES[api], **terms)
    asked = " ".join(seen.query.get("query") or seen.query["q"] for seen in web.seen)
    assert {"ai", "llm"} <= set(re.findall(r"\w+", asked))
    assert '"supply chain"' in asked


def test_hacker_news_gets_whole_phrases_for_titles_and_credits_the_linked_site():
    reply = json.dumps({"hits": [HIT | {"url": "https://www.lab.example/qubit"}, HIT]})
    reading, web = search("hackernews", reply)
    assert {(seen.query["query"], seen.query.get("optionalWords")) for seen in web.seen} == {
        ("qubit robot", "qubit,robot"),
        ('"quantum computing"', None),
    }
    assert {seen.query["restrictSearchableAttributes"] for seen in web.seen} == {"title"}
    assert [entry.publisher for entry in reading.entries] == ["lab.example", None]


def test_openalex_is_asked_once_a_second_and_its_key_is_named():
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    search("openalex", REPLIES["openalex"], sleep=sleep)
    assert min(pauses) > 0.5
    spent = Reply(429, headers={"Retry-After": "54000"})
    failure = search("openalex", spent)[0].failure
    assert "OPENALEX_API_KEY" in failure.message
    assert failure.retry_at > NOW
    assert "OPENALEX" not in search("openalex", spent, environ=KEYS)[0].failure.message


def test_arxivs_406_means_too_many_requests():
    reading, _ = search("arxiv", [Reply(406), REPLIES["arxiv"]])
    assert (len(reading.entries), reading.warnings) == (1, ())
    assert search("arxiv", Reply(406))[0].failure.kind == "rate_limited"
    assert search("github", Reply(406))[0].failure.kind == "http"


def test_arxivs_slow_replies_do_not_add_up_to_a_timeout(monkeypatch):
    def slow(_):
        clock[0] += 12
        return REPLIES["arxiv"]

    clock = [0.0]
    monkeypatch.setattr("tcx.net.client.time", SimpleNamespace(monotonic=lambda: clock[0]))
    queries = {f"D{n}": tuple(f"term{n}x{m}" for m in range(24)) for n in range(3)}
    reading, _ = search("arxiv", slow, queries=queries)
    assert (reading.requests, reading.warnings) == (6, ())
