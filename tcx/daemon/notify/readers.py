"""Cut a round's digest down to the domains and followed names that a target asks for."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from tcx.app.search import domains_named
from tcx.daemon.notify.delivery import Target, UndeliveredError
from tcx.daemon.notify.message import Block, Message, defused, digest
from tcx.errors import InputError
from tcx.model.round import Development, RoundData, Signal
from tcx.model.sampling_log import Sampling
from tcx.text.spellings import spelling_key

_InDomains = TypeVar("_InDomains", Development, Signal)


def digest_for(
    target: Target, data: RoundData, sampling: Sampling, sender: str, report_url: str | None
) -> Message:
    """Return the target's digest. Raise UndeliveredError if the round has nothing that it names."""
    if not (target.domains or target.follow):
        return digest(data, sampling, sender, report_url)
    names = {domain.id: domain.name for domain in data.domains}
    ids: dict[str, list[str]] = {}
    for given in target.domains:
        with suppress(InputError):
            ids[given] = domains_named(given, names)
    followed = {spelling_key(found.name): found for found in data.followed}
    wanted = [followed[key] for key in map(spelling_key, target.follow) if key in followed]
    if not (ids or wanted):
        problem = "this round has none of the domains and followed names that it asks for"
        raise UndeliveredError(f"{problem}; check them against `tcx show` and `tcx follow`")
    own = _narrowed(data, {id for found in ids.values() for id in found})
    message = digest(own.model_copy(update={"followed": wanted}), sampling, sender, report_url)
    missing = [
        *(f"the domain {given}" for given in target.domains if given not in ids),
        *(f"the name {given}" for given in target.follow if spelling_key(given) not in followed),
    ]
    notes = [Block(defused(f"This round lacks {', '.join(missing)}."))] if missing else []
    subjects = ", ".join([*(d.name for d in own.domains), *(found.name for found in wanted)])
    title = f"{message.title} ({defused(subjects, 60)})"
    return replace(message, title=title, blocks=(*message.blocks, *notes))


def _narrowed(data: RoundData, ids: Collection[str]) -> RoundData:
    def within(found: list[_InDomains]) -> list[_InDomains]:
        shared = ([id for id in one.domain_ids if id in ids] for one in found)
        pairs = zip(found, shared, strict=True)
        return [one.model_copy(update={"domain_ids": own}) for one, own in pairs if own]

    return data.model_copy(
        update={
            "domains": [domain for domain in data.domains if domain.id in ids],
            "items": [item for item in data.items if item.domain_id in ids],
            "developments": within(data.developments),
            "signals": within(data.signals),
            "watch": within(data.watch),
        }
    )
