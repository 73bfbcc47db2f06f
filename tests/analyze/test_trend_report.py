import re
from datetime import timedelta

from tests.mini_web import Site


def test_a_dimension_cites_each_entry_once_and_links_the_headline_in_place(web):
    web.sites = [Site("CH-01")]
    for firm in ("Norvane", "Tellurix", "Quenlow"):
        # Too old to be listed, so it is cited by a link.
        post = web.sites[0].post(f"{firm} acquires a widget maker")
        post.published -= timedelta(days=20)
    web.sites[0].post("A widget for the garden")
    report = (web.run().path / "industry_trend.md").read_text("utf-8")
    market = report.split("### D2 Market Structure")[1].split("###")[0]
    firms = re.findall(r"- \[(\w+) acquires.*\]\(<.*>\) \(", market)
    assert firms
    assert all(market.count(firm) == 1 for firm in firms)
