import json
from datetime import timedelta

from tcx import open_store
from tcx.model.formats import round_day


def test_an_agent_summarises_developments_and_later_rounds_keep_the_summary(web, tcx):
    titles = (
        "Norvik recalls its kelp widget after a factory fire",
        "Factory fire makes Norvik recall kelp widget",
        "Kelp widget recall at Norvik follows factory fire",
        "Belmora wins a navy order for its sonar gadget",
        "Navy orders sonar gadget from Belmora",
    )
    for site, title in zip(web.sites, titles, strict=False):
        site.post(title)
    first = web.run()
    assert len(first.data.developments) == 2
    flags = ["--root", web.root]
    day = round_day(first.data.round_id)
    analyze = ["analyze", "--as-of", day, "--agent", "--task", "summaries", *flags]
    assert tcx(*analyze).code == 5
    assert [one.id for one in open_store(web.root).rounds()] == [first.data.round_id]
    task, *others = json.loads(tcx("tasks", "next", "--all", "--json", *flags).out)
    text = f"One report says this: {task['material']['sources'][0]['title'].rstrip('.?')}."
    answers = {task["id"]: {"sentences": [{"cites": ["L1"], "text": text, "quote": ""}]}}
    for id, answer in (answers | {other["id"]: None for other in others}).items():
        (web.root.parent / "answer.json").write_text(json.dumps(answer))
        assert tcx("tasks", "submit", id, web.root.parent / "answer.json", *flags).code == 0
    assert tcx(*analyze).code == 0
    assert tcx("verify", *flags).code == 0
    told = json.loads((web.root / "latest/round.json").read_bytes())["developments"][0]
    assert (told["summary"], told["summary_by"]) == (text, "agent")
    later = web.run(as_of=day + timedelta(1)).data.developments
    assert [one.summary for one in later if one.id == told["id"]] == [text]


def test_an_unknown_task_is_refused(tcx, tmp_path):
    done = tcx("analyze", "--task", "poems", "--root", tmp_path)
    assert (done.code, "summaries" in done.err) == (2, True)
