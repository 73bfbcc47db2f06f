"""Rounds to render, made by changing a stored one."""

from dataclasses import replace

import lxml.html

from tcx.model.record import Evidence
from tcx.model.round import DomainAnalysis, Finding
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


def with_markup_everywhere(view):
    """Markup in every text that a channel, a catalog, a user or a model supplies."""
    data, text, url = view.data, MARKUP, "javascript:void(0)"
    links = [Evidence(title=text, url=url, channel_id=text, date=text)]
    finding = Finding(text=f"{text} “{text}”", links=links, item_ids=[data.items[0].id])

    def each(records, **fields):
        return [record.model_copy(update=fields) for record in records]

    texts = ("title", "summary", "why_important", "source_channel_name", "title_translated")
    topic = {"label": text, "terms": [text], "evidence": links}
    visits = each(view.sampling.channels, name=text, shard=text, language=text, warnings=[text])
    return changed(
        replace(view, sampling=view.sampling.model_copy(update={"channels": visits})),
        notice=text,
        warnings=[text],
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
