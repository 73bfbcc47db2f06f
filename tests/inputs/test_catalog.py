import codecs

import pytest
import yaml

from tcx.errors import InputError
from tcx.inputs.catalog import load_catalog
from tests.mini_web import Site, write_catalog


@pytest.fixture
def folder(tmp_path):
    sites = [
        Site("A-1"),
        Site("A-2", "CN", extra={"name": "量子 뉴스"}),
        Site("A-3", shard="thesis"),
    ]
    return write_catalog(tmp_path / "catalog", [site.entry() for site in sites])


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_shards_and_axes_come_from_the_catalog(folder):
    catalog = load_catalog([folder / "index.yaml"])
    assert catalog.shards == ("news", "thesis")
    assert catalog.axes["geographic"] == ("CN", "US_EU")
    assert catalog.channels["A-3"].shard == "thesis"


def test_acceptance_at_the_top_and_shards_as_a_map(folder):
    expected = load_catalog([folder])
    index = yaml.safe_load((folder / "index.yaml").read_text())
    index["acceptance"] = index["catalog"].pop("acceptance")
    index["shards"] = {shard.pop("format"): shard for shard in index["shards"]}
    (folder / "index.yaml").write_text(yaml.safe_dump(index))
    assert load_catalog([folder]) == expected


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: f"---\n{text}\n---\n".encode(),
        lambda text: (
            text.replace("\n  ", "\n\u00a0\u00a0").replace("channels/", "channels\\").encode()
        ),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(folder, save):
    expected = load_catalog([folder])
    for path in folder.rglob("*.yaml"):
        path.write_bytes(save(path.read_text("utf-8")))
    assert load_catalog([folder]) == expected


def test_values_stay_as_written(folder):
    edit(folder / "index.yaml", "version: v1", "version: 1.10")
    edit(folder / "channels/news.yaml", "id: A-1", "id: 0012\n  language: [no]")
    catalog = load_catalog([folder])
    assert (catalog.version, catalog.channels["0012"].languages) == ("1.10", ("no",))


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (
            "index.yaml",
            "channels/thesis",
            "channels/lost",
            r"line \d+, shards\[1\].path.*lost.yaml is missing",
        ),
        ("index.yaml", "count: 2", "count: 3", r"shards\[0\].count: is 3, but .* holds 2"),
        (
            "index.yaml",
            "catalog_size: 3",
            "catalog_size: 4",
            r"line 5, .*catalog_size: is 4.*set it to 3",
        ),
        ("index.yaml", "reports: {}", "", "reports: this required key is missing"),
        ("index.yaml", "count: 2", "count: two", r"count: 'two' is not allowed.*integer"),
        (
            "channels/thesis.yaml",
            "id: A-3",
            "id: A-1",
            r"line 2, .*duplicate channel id A-1, also in .*news",
        ),
        ("channels/news.yaml", "name: Outlet A-1", "name: [Outlet", r"line \d+: not valid YAML"),
        ("channels/news.yaml", "  name: Outlet A-1", "\tname: x", "line 3.*spaces, not tabs"),
        ("channels/news.yaml", "name: Outlet A-1", "id: A-9", "line 3.*'id' is given twice"),
        (
            "channels/news.yaml",
            "url_pattern",
            "address",
            r"line 2, channels\[0\]: `url_pattern` is missing",
        ),
        ("channels/news.yaml", "id: A-1", "id: A-1\n  timezone: Mars/Base", "not a time zone"),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_fix(folder, file, old, new, said):
    edit(folder / file, old, new)
    with pytest.raises(InputError, match=f"(?s){said}") as raised:
        load_catalog([folder])
    assert raised.value.problem.startswith(str(folder / file))
    assert raised.value.fix


def test_a_value_outside_the_axis_schema_is_kept_with_a_warning(folder, tmp_path):
    schema = tmp_path / "channel_entry.yaml"
    schema.write_text("axis_system:\n  geographic: [US_EU]\n  required_coverage: {a: b}\n")
    catalog = load_catalog([folder], schema)
    assert catalog.warnings == (
        "The geographic value 'CN' is not in the axis schema; kept for A-2.",
    )
    assert catalog.channels["A-2"].region == "CN"


def test_catalogs_add_up(folder):
    both = load_catalog([folder, "builtin", folder / "index.yaml"])
    assert len(both.channels) == len(load_catalog(["builtin"]).channels) + 3
    assert "thesis" in both.shards


def test_values_may_be_written_as_the_command_line_takes_them(tmp_path):
    entry = {
        "id": "A",
        "url_pattern": "a.example/news",
        "feed_url": "feed://a.example/rss",
        "language": ["Korean", "zh_cn"],
        "domains": ["AI", "d2", "반도체", "Shipping", "Rare Earths", "D09_Healthcare", "bees"],
        "api": "arXiv",
    }
    channel = load_catalog([write_catalog(tmp_path, [entry])]).channels["A"]
    assert (channel.url, channel.feed_url) == ("https://a.example/news", "http://a.example/rss")
    assert (channel.languages, channel.api) == (("ko", "zh-CN"), "arxiv")
    assert channel.domains == ("D01", "D02", "D07", "shipping", "rare_earths", "D09", "bees")


def test_a_misspelt_key_is_named_once_and_sdx_keys_are_not(tmp_path):
    extra = {"feedurl": "https://a.example/rss", "total_score": 7}
    sites = [Site(name, extra=extra).entry() for name in ("A", "B")]
    [warning] = load_catalog([write_catalog(tmp_path, sites)]).warnings
    assert "channels[0].feedurl: unknown key, ignored; did you mean `feed_url`?" in warning


def test_a_name_keeps_its_joiners_and_has_its_accents_composed(tmp_path):
    site = Site("A", extra={"name": "Cafe\u0301 نیم\u200cروز"})
    catalog = load_catalog([write_catalog(tmp_path, [site.entry()])])
    assert catalog.channels["A"].name == "Caf\u00e9 نیم\u200cروز"
