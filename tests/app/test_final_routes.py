from tcx.app.reanalysis import analyze_input

TITLE = "Le gouvernement relève l'âge de la retraite et réforme les pensions"
DOMAINS = """\
- AI
- name: Project Dusk
  description: Changes to the retirement age and pensions
"""


def test_a_route_by_meaning_says_so_and_is_found_again_by_analyze(web, tcx, real_model):
    web.embedder = real_model
    web.sites[0].post(TITLE)
    (web.folder / "domains.yaml").write_text(DOMAINS)
    collected = web.run("collect", domains="domains.yaml", all_channels=True)
    (item,) = [item for item in collected.data.items if item.domain_id == "project_dusk"]
    assert (item.title, item.routing_basis) == (TITLE, "meaning")

    analysed = analyze_input(None, web.request(domains=None), web.world())
    assert analysed.data.items == collected.data.items
    assert "in this domain by its title" in (analysed.path / "report.html").read_text("utf-8")
    assert "found by the meaning of its title" in tcx("show", item.id).out
