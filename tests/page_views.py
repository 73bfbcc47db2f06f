"""Rounds to render, made by changing a stored one."""

from dataclasses import replace

import lxml.html

from tcx.model.record import Evidence
from tcx.model.round import (
    Changes,
    Development,
    DomainAnalysis,
    Finding,
    Followed,
    Gate,
    RuleEffect,
    SeriesPoint,
    Signal,
    Step,
    Synthesis,
)
from tcx.report.page import render_page
from tcx.report.view import RoundView
from tcx.store.round_folder import RoundFolder

MARKUP = "<img src=x class=stray>\"'</title></script>&amp;"


def stored_view(path):
    folder = RoundFolder(path)
    return RoundView(folder.data(), folder.manifest().inputs, folder.sampling())


def changed(view, **fields):
    return replace(view, data=view.data.model_copy(update=fields))


def with_first_item(view, **fields):
    first, *others = view.data.items
    return changed(view, items=[first.model_copy(update=fields), *others])


def parsed(view):
    return lxml.html.fromstring(render_page(view))


def text_of(page, selector):
    return " ".join(" ".join(node.text_content() for node in page.cssselect(selector)).split())


def step(story_id, day, title, publishers=3, **fields):
    known = {"url": f"https://wire.example/{story_id}", "channel_id": "CH-01", "language": "en"}
    return Step(
        date=f"2026-06-{day:02}",
        title=title,
        story_id=story_id,
        publishers=publishers,
        **known | fields,
    )


def morning(view):
    """A small round of 12 June with known words: two domains, two developments, eight signals."""
    counts = [None, 0, 1, 0, 4, 2]
    series = [
        SeriesPoint(date=f"2026-06-{day:02}", stories=count or 0, observed=count is not None)
        for day, count in enumerate(counts, 7)
    ]
    of_domain = {id: items[0] for id, items in view.items_by_domain.items()}

    def item(id, name, title, importance, **fields):
        known = {"id": id, "story_id": name, "title": title, "importance": importance}
        known |= {"summary": "", "date": "2026-06-12", "language": "en", "lead": importance > 0.5}
        known |= dict.fromkeys(("gloss", "development_id", "title_translated"))
        known |= {"repeat": False, "other_coverage": [], "also_reported_by": [], "publishers": 1}
        known |= {"why_important": "One report.", "source_channel_name": "Wire", "publisher": None}
        return of_domain[id[:3]].model_copy(update=known | fields)

    def development(id, domain_id, *timeline):
        return Development(
            id=id,
            title=timeline[-1].title,
            status="growing",
            domain_ids=[domain_id],
            first_date=timeline[0].date,
            last_date=timeline[-1].date,
            stories=7,
            publishers=9,
            languages=["en"],
            series=series,
            timeline=timeline,
            attention=1,
        )

    def signal(number):
        return Signal(
            id=f"T{number}",
            label=f"topic{number}",
            terms=[f"topic{number}", f"spelling{number}"],
            stage="fading" if number == 7 else "rising",
            status="confirmed",
            domain_ids=["D01"],
            recent_stories=6,
            recent_channels=4,
            baseline_stories=1,
            expected_stories=1,
            p_value=0.00025,
            q_value=0.02,
            series=series,
            evidence=[other],
        )

    other = Evidence(
        title="Kiln opens", url="https://b.example/", channel_id="B", date="2026-06-11"
    )
    korean = {"language": "ko", "other_coverage": [other], "also_reported_by": ["B"]}
    items = [
        item("D01-001", "zurich", "Zürich ＱＸ7 isn’t late", 0.2, date="2026-06-02"),
        item("D01-002", "spelt", "A spelling7 pilot in a data centre", 0.3),
        item("D01-003", "model", "Orrowick ships a model", 0.8),
        item("D07-001", "hynix", "SK하이닉스, 공장 증설", 0.6, gloss="new plants", **korean),
        item("D07-002", "fire", "Fab restarts after the fire", 0.9, development_id="DV-fire"),
        item("D07-003", "fab", "新しい工場", 0.1, language="ja", title_translated="A new foundry"),
    ]
    earlier = ["Smoke seen", "Blaze halts a line", "Insurer is named", "Buyers look elsewhere"]
    fire = [step(f"fire{n}", 7 + n, title, 2 + n) for n, title in enumerate(earlier)]
    return changed(
        view,
        round_id="TCX-20260612-001",
        generated_at="2026-06-12T23:59:59Z",
        domains=[domain for domain in view.data.domains if domain.id in ("D01", "D07")],
        channel_names={"CH-01": "Wire", "B": "Bulletin"},
        items=items,
        developments=[
            development("DV-fire", "D07", *fire, step("fire", 12, items[4].title)),
            development(
                "DV-suit", "D01", step("sue", 7, "Authors sue"), step("rule", 9, "A ruling")
            ),
        ],
        story_merges={"former": "spelt"},
        development_merges={"DV-former": "DV-suit"},
        followed=[
            Followed(name="Corvane", stories=[step("lands", 12, "A booster lands")]),
            Followed(name="Wayfenn", note="No new story since 2026-06-11."),
        ],
        signals=list(map(signal, range(8))),
        watch=[],
        analysis={},
        synthesis=Synthesis(),
        changes=Changes(
            previous_round="TCX-20260611-001",
            new_item_ids=["D01-001", "D01-003", "D07-002"],
            new_signal_ids=[],
            ended_signal_labels=[],
            new_step_ids=["fire"],
        ),
    )


def with_markup_everywhere(view):
    """Markup in every text that a channel, a catalog, a user or a model supplies."""
    data, text, url = view.data, MARKUP, "javascript:void(0)"
    links = [Evidence(title=text, url=url, channel_id=text, date=text)]
    finding = Finding(text=f"{text} “{text}”", links=links, item_ids=[data.items[0].id])

    def each(records, **fields):
        return [record.model_copy(update=fields) for record in records]

    texts = ("title", "summary", "why_important", "source_channel_name", "title_translated")
    texts += ("gloss", "persona_angle", "picked_by", "story_id", "source_shard")
    told = dict.fromkeys(("gloss", "language", "excerpt", "channel_id"), text)
    steps = [step(text, 12, text, url=url, excerpt_url=url, **told), step("fire", 12, text, 9)]
    topic = {"label": text, "terms": [text], "evidence": links, "scheduled": text}
    visits = each(view.sampling.channels, name=text, shard=text, language=text, warnings=[text])
    return changed(
        replace(view, sampling=view.sampling.model_copy(update={"channels": visits})),
        notice=text,
        warnings=[text, f"`{text}` D01 P5 CH-01"],
        gates={text: Gate(passed=False, name=text, detail=text, measured=text, fix=text)},
        rules=[RuleEffect(kind="mute", rule=text, count=1, effect=text)],
        developments=each(data.developments, title=text, timeline=steps, summary=text),
        development_merges={text: "DV-fire"},
        followed=[Followed(name=text, stories=steps, note=text, matched_on=[text, "other"])],
        items=each(
            data.items,
            **dict.fromkeys((*texts, "language"), text),
            url=url,
            axis_tags={"geographic": text},
            also_reported_by=[text],
            other_coverage=links,
            routing_terms=[text],
            persona_scores={text: 1.0},
            intrinsic_reasons={"impact": [text]},
        ),
        signals=each(data.signals, id=text, **topic),
        watch=each(data.watch, **topic),
        domains=each(data.domains, name=text, fix=text, terms_tried=[text]),
        personas=each(data.personas, name=text),
        analysis={"D01": DomainAnalysis(dimensions={}, persona_readings={text: finding})},
        synthesis=data.synthesis.model_copy(update={"tensions": [finding]}),
    )
