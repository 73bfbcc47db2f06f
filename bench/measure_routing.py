"""Score routing by words alone and with the sentence model, and time it on the recorded web."""

import argparse
import csv
import hashlib
import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from recorded import read_jsonl, web_channels, web_entries
from scipy.optimize import minimize

from tcx.analyze.routing import Router, channel_prior
from tcx.analyze.routing_by_meaning import (
    Report,
    Vectors,
    Weights,
    example_texts,
    gather_evidence,
    settle_routes,
)
from tcx.embed.sentence_model import DEFAULT_MODEL, open_model
from tcx.inputs.shipped_words import load_lexicons
from tcx.model.channels import Channel
from tcx.model.domains import DEFAULT_DOMAIN_IDS, Domain
from tcx.model.entries import Route

DOMAINS = tuple(Domain(stem, stem, lexicon=stem) for stem in DEFAULT_DOMAIN_IDS)
# 900 entries of the recorded web, most of them borderline, with model-labelled domains.
WEB_LABELS = Path(__file__).with_name("routing_labels.tsv")

# The right domain and the first one given; None for no domain.
Outcome = tuple[str | None, str | None]
Routes = Sequence[tuple[Route, ...]]
Embed = Callable[[Sequence[str]], Vectors]


class Text(NamedTuple):
    id: str
    outlet: str
    title: str
    summary: str
    language: str | None


def reports_of(router: Router, texts: Sequence[Text]) -> list[Report]:
    """Match the texts, each as a story of its own, with its outlet as its channel."""
    matches = [router.match(text.title, text.summary, text.language) for text in texts]
    by_outlet = defaultdict(list)
    for text, match in zip(texts, matches, strict=True):
        by_outlet[text.outlet].append(match)
    priors = {
        outlet: channel_prior(router, Channel(outlet, outlet, ""), own)
        for outlet, own in by_outlet.items()
    }
    return [
        Report(t.title, t.summary, m, priors[t.outlet], t.id)
        for t, m in zip(texts, matches, strict=True)
    ]


def web_texts(data: Path) -> list[Text]:
    channels = web_channels(data)
    return [
        Text(e.entry_id, e.channel_id, e.title, e.summary, channels[e.channel_id].language)
        for e in web_entries(data)
    ]


def web_labels() -> dict[str, list[str]]:
    with WEB_LABELS.open(encoding="utf-8") as lines:
        rows = csv.DictReader(lines, delimiter="\t")
        return {row["entry"]: row["domains"].replace("none", "").split() for row in rows}


def is_fitted_on(text: Text) -> bool:
    return int(text.outlet.removeprefix("CH-")) % 2 == 0


def halves(items: Sequence[dict[str, Any]]) -> dict[str, list[bool]]:
    """Split the items in two ways. The errors in the held-out halves are never read."""
    labels: dict[str, Counter[str]] = defaultdict(Counter)
    for item in items:
        labels[item["outlet"]][str(item["domain"])] += 1
    outlets = sorted(labels, key=lambda o: (labels[o].most_common(1)[0][0], -labels[o].total(), o))
    return {
        "": [True] * len(items),
        "_development_outlets": [item["outlet"] in outlets[::2] for item in items],
        "_held_out_outlets": [item["outlet"] in outlets[1::2] for item in items],
        "_held_out_half": [hashlib.sha256(i["title"].encode()).digest()[0] % 2 == 1 for i in items],
    }


def outcome(item: dict[str, Any], routes: tuple[Route, ...]) -> Outcome:
    given = routes[0].domain_id if routes else None
    # An answer under `also` is right, and counts for the item's main label.
    return item["domain"], item["domain"] if given in (item["also"] or ()) else given


def f1_by_domain(outcomes: Sequence[Outcome]) -> dict[str, float]:
    scores = {}
    for domain in sorted({right for right, _ in outcomes if right}):
        agreed = sum(right == given == domain for right, given in outcomes)
        named = sum((right == domain) + (given == domain) for right, given in outcomes)
        scores[domain] = 2 * agreed / named
    return scores


def accuracy(items: Sequence[dict[str, Any]], routes: Routes) -> dict[str, float]:
    outcomes = list(map(outcome, items, routes))
    figures = {}
    for suffix, inside in halves(items).items():
        scores = f1_by_domain([one for one, kept in zip(outcomes, inside, strict=True) if kept])
        figures[f"macro_f1{suffix}"] = sum(scores.values()) / len(scores)
    off_topic = [given is None for right, given in outcomes if right is None]
    return figures | {"off_topic_unrouted": sum(off_topic) / len(off_topic)}


def measure(data: Path, embed: Embed | None = None) -> dict[str, float]:
    """Measure routing with this model, or by words alone."""
    started = time.process_time()
    router = Router(DOMAINS, load_lexicons(DOMAINS))
    router.match("The first match builds the automaton", "", None)
    figures = {"build_cpu_seconds": time.process_time() - started}
    examples = embed(example_texts(router)) if embed else None

    def route(reports: Sequence[Report], titles: Vectors | None) -> Routes:
        if titles is None or examples is None:
            return [router.routes(report.match, report.prior) for report in reports]
        return settle_routes(router, reports, titles, examples)

    items = list(read_jsonl(data / "routing" / "items.jsonl.gz"))
    texts = [
        Text(str(n), item["outlet"], item["title"], item["summary"], item["language"])
        for n, item in enumerate(items)
    ]
    reports, titles = reports_of(router, texts), embed and embed([text.title for text in texts])
    alone = route([report._replace(prior={}) for report in reports], titles)
    figures |= accuracy(items, alone)
    figures |= {f"f1_{d}": f1 for d, f1 in f1_by_domain(list(map(outcome, items, alone))).items()}
    figures |= {f"by_channel_{k}": v for k, v in accuracy(items, route(reports, titles)).items()}

    texts = web_texts(data)
    started = time.process_time()
    reports = reports_of(router, texts)
    figures["entries_per_cpu_second"] = len(texts) / (time.process_time() - started)
    titles = embed and embed([text.title for text in texts])
    started = time.process_time()
    routes = route(reports, titles)
    figures["web_routing_cpu_seconds"] = time.process_time() - started
    figures |= web_accuracy(texts, routes)

    events = [e for e in read_jsonl(data / "editors" / "events.jsonl.gz") if e["domain"]]
    event_of = {f"{r['site']}-{r['key']}": n for n, e in enumerate(events) for r in e["reports"]}
    joined = [r._replace(story_id=str(event_of.get(r.story_id, r.story_id))) for r in reports]
    wanted = [
        (n, events[event_of[t.id]]["domain"]) for n, t in enumerate(texts) if t.id in event_of
    ]
    for name, found in (("alone", routes), ("joined", route(joined, titles))):
        given = [(right, [route.domain_id for route in found[row]]) for row, right in wanted]
        figures |= {
            f"events_{name}_domain_given": fmean([right in ids for right, ids in given]),
            f"events_{name}_domain_first": fmean([[right] == ids[:1] for right, ids in given]),
            f"events_{name}_ai_given": fmean([r in ids for r, ids in given if r == "D01"]),
        }
    return figures


def web_accuracy(texts: Sequence[Text], routes: Routes) -> dict[str, float]:
    """Score every route of the labelled entries of the outlets that no weight was fitted on."""
    labels = web_labels()
    pairs = [
        (labels[text.id], given)
        for text, given in zip(texts, routes, strict=True)
        if text.id in labels and not is_fitted_on(text)
    ]
    given = [(route.domain_id in right, route.confidence) for right, own in pairs for route in own]
    hits = [hit for hit, _ in given]
    sure = [hit for hit, confidence in given if confidence >= 0.6]
    wanted = sum(len(right) for right, _ in pairs)
    return {
        "web_precision": sum(hits) / len(hits),
        "web_recall": sum(hits) / wanted,
        "web_precision_from_0.6": sum(sure) / len(sure),
        "web_recall_from_0.6": sum(sure) / wanted,
    }


def fit(data: Path, embed: Embed) -> Weights:
    """Fit the weights by logistic regression, on the labelled entries of half of the outlets."""
    router, labels, texts = Router(DOMAINS, load_lexicons(DOMAINS)), web_labels(), web_texts(data)
    reports = reports_of(router, texts)
    rows = [n for n, text in enumerate(texts) if text.id in labels and is_fitted_on(text)]
    titles, examples = embed([texts[row].title for row in rows]), embed(example_texts(router))
    evidence = gather_evidence(router, [reports[row] for row in rows], titles, examples)
    features = np.stack([feature.ravel() for feature in evidence.features()], axis=1)
    right = np.array([d.id in labels[texts[row].id] for row in rows for d in DOMAINS])

    def loss(weights: np.ndarray) -> float:
        log_odds = features @ weights
        return float((np.logaddexp(0, log_odds) - right * log_odds).sum())

    return Weights(*minimize(loss, np.zeros(features.shape[1])).x.round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of recorded data")
    parser.add_argument("--fit", action="store_true", help="print freshly fitted weights instead")
    arguments = parser.parse_args()
    model = open_model(DEFAULT_MODEL, on_progress=lambda *progress: None, environ=os.environ)
    if arguments.fit:
        print(fit(arguments.data, model.embed))
        return
    by_words, with_model = measure(arguments.data), measure(arguments.data, model.embed)
    print(f"{'':45}{'words':>10}{'model':>10}")
    for name, value in by_words.items():
        print(f"{name:45}{value:10.3f}{with_model[name]:10.3f}")


if __name__ == "__main__":
    main()
