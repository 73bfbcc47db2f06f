"""Measure whole rounds on the recorded web, and sampling on a real SDX catalog.

The real catalog is only planned over: none of its URLs is requested.
"""

import argparse
import shutil
import tempfile
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

from recorded import LAST_DAY, LocalWeb, read_jsonl, recorded_web

from tcx.app.pipeline import make_rounds
from tcx.app.request import RoundResult, RunRequest, World
from tcx.inputs.catalog import load_catalog
from tcx.inputs.config import default_config
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.personas import load_personas
from tcx.plan.assignment import assign_personas
from tcx.plan.sampler import Sampler, prospect_of
from tcx.plan.sampling_rules import check_sample, sampling_rules

SEEDS = 8


def run(web: LocalWeb, root: Path, day: date, seed: int | None = None) -> RoundResult:
    """Make a round: a sampled one if there is a seed, else one of every channel."""
    web.set_day(day)
    request = RunRequest((web.catalog,), root=root, as_of=day, seed=seed, all_channels=seed is None)
    [result] = make_rounds("full", request, World())
    return result


def full_domains(result: RoundResult) -> int:
    return sum(domain.item_count >= 10 for domain in result.data.domains)


def real_catalog(data: Path) -> dict[str, float]:
    sdx, config = data / "sdx", default_config()
    catalog = load_catalog([sdx / "catalog"], sdx / "channel_entry.yaml")
    domain_set = resolve_domains(str(sdx / "default_domains.yaml"))
    personas = load_personas(sdx / "personas.json", config.personas)
    teams = assign_personas(domain_set, personas, config.persona_assignment)
    rules = sampling_rules(catalog, config)
    pool = [prospect_of(c, domain_set.domains, None, None) for c in catalog.channels.values()]
    within = 0
    for seed in range(200):
        sampler = Sampler(pool, rules, config.sampling.items_per_domain, seed)
        first = [pick.channel for pick in sampler.pick_first_sample(config.sampling.rotation_share)]
        grown = first + [pick.channel for pick in sampler.extend(seed % 17, first, {}, "")]
        within += check_sample(first, rules).passed and check_sample(grown, rules).passed
    return {
        "sdx: channels loaded": len(catalog.channels),
        "sdx: domains staffed": len(teams),
        "sdx: channels with an off-schema value named": sum(
            w.count("CH-") for w in catalog.warnings
        ),
        "sdx: samples within the rules, of 200": within,
    }


def direct_feeds(data: Path, scratch: Path) -> dict[str, float]:
    served = {
        (item["site"], item["key"]): (" ".join(item["title"].split()), item["published"][:10])
        for item in read_jsonl(data / "web" / "items.jsonl.gz")
    }
    with recorded_web(data, scratch / "feeds", "--feeds-only") as web:
        first, second = (run(web, scratch / name, LAST_DAY) for name in ("one", "two"))
    items = first.data.items
    return {
        "feeds: domains with 10 items": full_domains(first),
        "feeds: items": len(items),
        "feeds: items as their channel served them": sum(
            served.get((i.source_channel_id, Path(i.url or "").stem)) == (i.title, i.date)
            for i in items
        ),
        "feeds: a second root gives the same round": first.data == second.data,
    }


def any_channel(data: Path, scratch: Path) -> dict[str, float]:
    with recorded_web(data, scratch / "web") as web:
        eve = run(web, scratch / "eve", LAST_DAY - timedelta(days=1))
        outcomes = Counter(visit.outcome for visit in eve.sampling.visits)
        web.take_requests()
        run(web, shutil.copytree(eve.root, scratch / "again"), LAST_DAY - timedelta(days=1))
        live = [request["status"] for request in web.take_requests() if request["status"] != 503]
        figures: dict[str, float] = {
            "web: sites read": outcomes["ok"],
            "web: sites read that had no item yet": outcomes["empty"],
            "web: sites reported as failed": outcomes["failed"],
            "web: requests to live sites when nothing changed": len(live),
            "web: of these answered 304": live.count(304),
        }
        for history in ("no history", "one earlier night"):
            results = []
            for seed in range(SEEDS):
                root = scratch / f"{history}-{seed}"
                if history != "no history":
                    shutil.copytree(eve.root, root)
                results.append(run(web, root, LAST_DAY, seed))
            sound = sum(
                r.data.gates["G5"].passed and r.sampling.diversity_check.passed for r in results
            )
            figures |= {
                f"sampled, {history}: fewest domains with 10 items": min(
                    map(full_domains, results)
                ),
                f"sampled, {history}: mean domains with 10 items": mean(map(full_domains, results)),
                f"sampled, {history}: within the rules and G5, of {SEEDS}": sound,
            }
    return figures


def measure(data: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        return (
            real_catalog(data)
            | direct_feeds(data, Path(scratch))
            | any_channel(data, Path(scratch))
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    for name, value in measure(parser.parse_args().data).items():
        print(f"{name}: {value:g}")
