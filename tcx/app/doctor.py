"""Check the config, catalog, disk, store, network and models, for `tcx doctor`."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Literal, Self

from tcx.app.inspect_channels import read_now
from tcx.app.request import RunRequest, World
from tcx.app.setup import chosen_catalog, load_setup
from tcx.app.status import future_rounds_problem
from tcx.collect.channel import first_host
from tcx.collect.secrets import Secrets
from tcx.embed.sentence_model import SentenceModelError, find_model
from tcx.errors import InputError, StoreError, TcxError
from tcx.inputs.catalog import some_of
from tcx.inputs.config import LoadedConfig, chosen_model
from tcx.model.channels import Catalog, Channel
from tcx.model.formats import round_day
from tcx.store.disk import failing_as
from tcx.store.layout import Layout
from tcx.store.lock import seems_held
from tcx.store.store import Store
from tcx.store.verify import find_damage
from tcx.text.english import counted

_PROBES = 5
_PROBE_SEC = 15.0
_NETWORK_FIXES = {
    "dns": "check the connection, the name servers and any proxy (HTTPS_PROXY)",
    "connect": "check the connection, the firewall and any proxy (HTTPS_PROXY)",
    "timeout": "check the connection and any proxy, or raise collection.timeout_per_channel_sec",
    "tls": "check the system's clock; behind a proxy with its own CA, set SSL_CERT_FILE",
}
_CHANNEL_FIX = "`tcx channels check` tries every channel and gives its error"
_MB = 1_000_000
_LEAST_FREE, _AMPLE_FREE = 100 * _MB, 1000 * _MB
_AMPLE_DAYS = 180


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """The result of one check."""

    check: str
    # A fault would fail a run, or lose what the user asked for. A warning would not.
    status: Literal["ok", "warning", "fault", "skipped"]
    detail: str
    fix: str = ""

    @classmethod
    def of(cls, check: str, error: TcxError) -> Self:
        return cls(check, "fault", error.problem, error.fix)


def check_run(
    request: RunRequest, loaded: LoadedConfig, world: World, offline: bool
) -> Iterator[Diagnosis]:
    """Check one run's inputs, disk, store and network. A fault skips only what depends on it."""
    catalog = None
    try:
        catalog = chosen_catalog(request.catalog, loaded)
        detail = f"{len(catalog.channels):,} channels in {catalog.index_path}."
        yield _with_warnings("catalog", detail, catalog.warnings, "runs go on; edit it if you wish")
        setup = load_setup(request, loaded)
        domains = setup.domain_set
        detail = f"{len(domains.domains)} in use, with {len(setup.personas.personas)} personas."
        yield _with_warnings("domains", detail, domains.warnings, "edit the domain set")
    except InputError as error:
        yield Diagnosis.of("domains" if catalog else "catalog", error)
    root = loaded.root(request.root)
    yield check_disk(root)
    yield check_store(root, world.clock())
    if catalog:
        yield from _check_secrets(catalog, root, world)
    if catalog and not offline:
        yield _check_network(catalog, loaded, world)
    else:
        yield Diagnosis("network", "skipped", "--offline." if offline else "It needs a catalog.")


def check_config(loaded: LoadedConfig) -> Diagnosis:
    """Report the warnings of a config that has loaded."""
    detail = f"{loaded.path} is valid." if loaded.path else "No tcx.yaml, so the defaults apply."
    return _with_warnings("config", detail, loaded.warnings, "remove that setting")


def check_disk(root: Path) -> Diagnosis:
    """Check that the root can be written, and has room for rounds."""
    try:
        folder = next(path for path in (root, *root.absolute().parents) if path.exists())
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(b"tcx")
            probe.flush()
        free, growth = shutil.disk_usage(folder).free, _daily_growth(Layout(root))
    except OSError as error:
        fix = "name a folder that you may write to, with --root or storage.root"
        return Diagnosis("disk", "fault", f"Cannot write to {root}: {error.strerror}.", fix)
    detail = f"{free / _MB:,.0f} MB free for {root}."
    if growth:
        detail += f" At {growth / _MB:,.1f} MB a day, that lasts {free // growth:,} days."
    if free >= max(_AMPLE_FREE, _AMPLE_DAYS * growth):
        return Diagnosis("disk", "ok", detail)
    fix = "free some space, or move the store to another disk"
    return Diagnosis("disk", "fault" if free < _LEAST_FREE else "warning", detail, fix)


def _daily_growth(layout: Layout) -> int:
    """Return the bytes a day that the last week's rounds and their share of history.db take."""
    rounds = layout.find_rounds()
    days = sorted({round_day(name) for name in rounds})[-7:]
    if not days:
        return 0
    recent = [folder for name, folder in rounds.items() if round_day(name) >= days[0]]
    size = sum(file.stat().st_size for folder in recent for file in folder.iterdir())
    history = layout.history.stat().st_size if layout.history.exists() else 0
    return (size + history * len(recent) // len(rounds)) // len(days)


def check_store(root: Path, now: datetime) -> Diagnosis:
    """Check the rounds for damage. It takes no lock, which would block a starting run."""
    try:
        with failing_as(f"Cannot read {root}"):
            store = Store(root, 0)
            damage = find_damage(store)
    except StoreError as error:
        return Diagnosis.of("store", error)
    if future := store.dated_after(now):
        return Diagnosis("store", "fault", future_rounds_problem(future), "run `tcx full`")
    if store.misdated and not damage:
        detail = f"Ignored, as dated in the future when made: {some_of(list(store.misdated))}."
        return Diagnosis("store", "warning", detail, f"delete {min(store.misdated.values())}")
    if not damage:
        count = len(store.folders)
        whole = f"{counted(count, 'round')} in {root}, with no damage."
        return Diagnosis("store", "ok", whole if count else f"No round in {root} yet.")
    more = f", and {len(damage) - 1} more faults" * (len(damage) > 1)
    detail = f"{root / damage[0].path}: {damage[0].problem}{more}."
    if not all(fault.repairable for fault in damage):
        fix = "`tcx verify` lists the damage; restore those rounds from a backup, or move them away"
        return Diagnosis("store", "fault", detail, fix)
    if seems_held(root):
        fix = "a run seems to be at work, so look again later with `tcx verify --wait`"
        return Diagnosis("store", "warning", detail, fix)
    return Diagnosis("store", "fault", detail, "run `tcx verify --repair`")


def _check_secrets(catalog: Catalog, root: Path, world: World) -> Iterator[Diagnosis]:
    """Look for the catalog's tokens in the sampling logs, where tcx used to write them."""
    variables = os.environ if world.environ is None else world.environ
    unseen = {
        name: found for name, c in catalog.channels.items() if (found := Secrets(c, variables))
    }
    leaks = []
    with suppress(OSError):
        for round_id, folder in reversed(Layout(root).find_rounds().items()) if unseen else ():
            log = folder / "sampling_log.yaml"
            text = log.read_text("utf-8", "replace") if log.is_file() else ""
            for name in [name for name, secrets in unseen.items() if secrets.are_in(text)]:
                leaks.append(f"{name} is in {round_id}")
                del unseen[name]
    if leaks:
        detail = f"What looks like the token of {some_of(leaks, 3)}, and perhaps in earlier rounds."
        fix = "if it is one and the store was ever shared, get a new one, and write it as ${NAME}"
        yield Diagnosis("secrets", "warning", detail, fix)


def _check_network(catalog: Catalog, loaded: LoadedConfig, world: World) -> Diagnosis:
    """Read a few channels, with a short timeout and no retries."""
    probes = _probes(catalog)
    if not probes:
        fix = "add one with `tcx channels add URL`, or use --catalog builtin"
        return Diagnosis("network", "fault", "The catalog has no live channel.", fix)
    settings = loaded.config.collection
    timeout = min(settings.timeout_per_channel_sec, _PROBE_SEC)
    brief = settings.model_copy(
        update={"timeout_per_channel_sec": timeout, "max_retries_per_channel": 0}
    )
    loaded = replace(loaded, config=loaded.config.model_copy(update={"collection": brief}))
    readings = [check.reading for check in read_now(probes, RunRequest(), loaded, world)]
    failures = [(reading.channel_id, reading.failure) for reading in readings if reading.failure]
    detail = f"{len(readings) - len(failures)} of {len(readings)} channels tried answered"
    if not failures:
        return Diagnosis("network", "ok", f"{detail}.")
    channel_id, failure = failures[0]
    detail += f" ({channel_id}: {failure.message})."
    if len(failures) < len(readings):
        return Diagnosis("network", "warning", detail, _CHANNEL_FIX)
    return Diagnosis("network", "fault", detail, _NETWORK_FIXES.get(failure.kind, _CHANNEL_FIX))


def _probes(catalog: Catalog) -> list[Channel]:
    """Choose channels spread over the catalog, on different hosts where it has several."""
    alive = [channel for channel in catalog.channels.values() if channel.alive]
    by_host = list({first_host(channel): channel for channel in alive}.values())
    pool = by_host if len(by_host) >= _PROBES else alive
    spread = pool[:: max(len(pool) // _PROBES, 1)]
    few_hosts = by_host if pool is alive else []
    return list({channel.id: channel for channel in (*few_hosts, *spread)}.values())[:_PROBES]


def check_sentence_model(loaded: LoadedConfig) -> Diagnosis:
    """Check that the sentence model is there and runs. Without it, a round is still made."""
    if not (setting := chosen_model(loaded)):
        return Diagnosis("vectors", "ok", "No sentence model is set; rounds use words alone.")
    try:
        if not (model := find_model(setting)):
            detail = f"The sentence model {setting} is not prepared yet."
            return Diagnosis("vectors", "warning", detail, "run `tcx download`, or make a round")
        model.embed(["A trial."])
    except SentenceModelError as error:
        return Diagnosis("vectors", "warning", f"No sentence model: {error.problem}.", error.fix)
    return Diagnosis("vectors", "ok", f"{model.name} runs, from {model.folder}.")


def _with_warnings(check: str, detail: str, warnings: Sequence[str], fix: str) -> Diagnosis:
    if not warnings:
        return Diagnosis(check, "ok", detail)
    more = f" ({len(warnings) - 1} more warnings)" * (len(warnings) > 1)
    return Diagnosis(check, "warning", f"{detail} {warnings[0]}{more}", fix)
