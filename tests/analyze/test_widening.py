import random

import pytest

from tcx.analyze.widening import widen_domains
from tcx.model.domains import Domain
from tests.builders import entry

LATIN = [a + b + c for a in ("bo", "ki", "lu", "me", "sa") for b in "dfgjpvz" for c in "aeiouy"]
HAN = [chr(code) for code in range(0x5100, 0x5300)]
HANGUL = [chr(code) * 2 for code in range(0xB100, 0xB300)]


def reports(pattern, count, channels=4, filler=LATIN, **fields):
    """Distinct stories, in which each _ is a few random words."""
    rng = random.Random(pattern)
    joiner = "" if filler is HAN else " "
    return [
        entry(
            "".join(joiner.join(rng.sample(filler, 3)) if c == "_" else c for c in pattern),
            f"CH-{number % channels}",
            days_ago=number % 10,
            **fields,
        )
        for number in range(count)
    ]


BACKGROUND = reports("_ officials _", 300)


def added(name, entries, **fields):
    domain = Domain("topic", name, keywords=(name,), widen=True, **fields)
    (widened,) = widen_domains([domain], entries + BACKGROUND)
    assert widened.keywords[0] == name
    return widened.keywords[1:]


def test_a_distinctive_companion_is_added_and_a_common_word_is_not():
    entries = reports("Zorvex _ Quillon _ officials", 10) + reports("_ Quillon _", 2)
    assert added("zorvex", entries) == ("Quillon",)
    assert added("zorvex", entries[::-1]) == ("Quillon",)


@pytest.mark.parametrize(
    "entries",
    [
        reports("Zorvex _ Quillon _", 10) + reports("_ Quillon _", 8),
        reports("Zorvex _ Quillon _", 10, channels=2),
        reports("Zorvex _ Quillon _", 3),
        [entry("Zorvex buys Quillon for cash", f"CH-{number}", number) for number in range(12)],
        reports("_ Quillon _", 10, summary="Zorvex"),
        reports("Zorvex _ 40 Quillons _", 10),
        reports("Zorvex _ raging _", 20),
        reports("_ Quillon _ - Zorvex Daily", 24),
        reports("Zorvexology _ Quillon _", 10),
    ],
    ids=[
        "often without the name",
        "two channels",
        "few stories",
        "copies of one release",
        "name only an aside",
        "a unit",
        "a participle",
        "name is the outlet's",
        "name inside a word",
    ],
)
def test_weak_evidence_adds_nothing(entries):
    assert added("Zorvex", entries) == ()


def test_a_phrase_is_added_whole():
    assert added("Zorvex", reports("Zorvex _ Quillon Prime _", 10)) == ("Quillon Prime",)


def test_chinese_gives_a_word_and_none_of_its_fragments():
    assert added("稀土", reports("稀土_永磁材料_", 10, filler=HAN)) == ("永磁材料",)


def test_korean_particles_are_dropped():
    entries = [
        made
        for particle in "이을은"
        for made in reports(f"희토류 _ 영구자석{particle} _", 4, filler=HANGUL)
    ]
    assert added("희토류", entries) == ("영구자석",)


def test_an_acronym_keeps_its_case():
    assert added("WHO", reports("who _ Quillon _", 10)) == ()
    assert added("WHO", reports("WHO _ Quillon _", 10)) == ("Quillon",)


def test_excluded_entries_teach_nothing():
    assert added("Zorvex", reports("Zorvex _ Quillon _ toy", 10), exclude=("toy",)) == ()


def test_entries_are_not_read_when_nothing_widens():
    domains = (Domain("pets", "pets", keywords=("cat",)),)
    assert widen_domains(domains, [object()]) == domains
