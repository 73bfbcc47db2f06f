"""Score the search for a user's own names and topics, on a replay of the recorded web."""

import argparse
import csv
import os
import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path, PurePosixPath

from recorded import LAST_DAY, web_channels

from tcx.analyze.coverage import language_in
from tcx.analyze.meaning import centre
from tcx.analyze.names import learn_spellings
from tcx.analyze.subjects.corpus import Corpus, Model
from tcx.analyze.subjects.finding import PASSING_MENTION, find_subject
from tcx.embed.sentence_model import DEFAULT_MODEL, open_model
from tcx.inputs.shipped_words import load_lexicons, load_spellings, load_vocabulary
from tcx.model.domains import Subject
from tcx.store.history.past import Past
from tcx.store.history.reading import read_history
from tcx.store.layout import Layout

# For each subject, the recorded items of the last fortnight that are about it. Model-labelled.
LABELS = Path(__file__).with_name("subject_labels.tsv")
END = datetime(LAST_DAY.year, LAST_DAY.month, LAST_DAY.day, tzinfo=UTC) + timedelta(days=1)
FORTNIGHT, WINDOW = END - timedelta(days=14), END - timedelta(days=36)


def corpora(data: Path, root: Path) -> tuple[Corpus, Corpus]:
    """Return the last night's window, with the sentence model and without."""
    with read_history(Layout(root)) as database:
        stored = Past(database, LAST_DAY).entries_between(WINDOW, END)
    entries = sorted(stored.entries.values(), key=lambda entry: (entry.published, entry.entry_id))
    channels, vocabulary = web_channels(data), load_vocabulary()
    languages = [language_in(entry, channels) for entry in entries]
    embed = open_model(DEFAULT_MODEL, on_progress=lambda *progress: None, environ=os.environ).embed
    unrelated = [text for texts in load_lexicons([]).off_topic_examples.values() for text in texts]
    model = Model(
        centre(embed([entry.title for entry in entries]), languages),
        centre(embed(unrelated), ["en"] * len(unrelated)),
        embed,
    )
    stories = [stored.stories[entry.entry_id] for entry in entries]
    learned = learn_spellings(vocabulary, entries, stored.stories)
    shared = entries, stories, languages, vocabulary, load_spellings(), learned
    return Corpus(*shared, model), Corpus(*shared, None)


def score(corpus: Corpus, name: str, keys: Sequence[str], verbose: bool) -> tuple[int, int, int]:
    """Return how many stories are about the subject, how many were listed, and how many rightly."""
    mentions = find_subject(corpus, Subject(name), is_domain=False)
    wanted, listed = defaultdict(list), defaultdict(list)
    for row, (entry, story) in enumerate(zip(corpus.entries, corpus.stories, strict=True)):
        if PurePosixPath(entry.url).stem in keys:
            wanted[story].append(entry.title)
        is_found = row in mentions and mentions[row].confidence > PASSING_MENTION
        if is_found and entry.published >= FORTNIGHT:
            listed[story].append(entry.title)
    for story in sorted(wanted.keys() ^ listed.keys()) if verbose else ():
        print("   ", "missed:" if story in wanted else "wrong:", (wanted | listed)[story][0])
    return len(wanted), len(listed), len(wanted.keys() & listed.keys())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of recorded data")
    parser.add_argument("--root", type=Path, required=True, help="a store made by replay.py")
    parser.add_argument("--verbose", action="store_true", help="list the errors")
    arguments = parser.parse_args()
    with LABELS.open(encoding="utf-8") as lines:
        labels = {row["subject"]: row["entries"] for row in csv.DictReader(lines, delimiter="\t")}
    both = corpora(arguments.data, arguments.root)
    for title, corpus in zip(("With the model", "Spellings alone"), both, strict=True):
        print(title)
        started, counts = time.process_time(), []
        for name, keys in labels.items():
            counts.append(score(corpus, name, keys.split(), arguments.verbose))
            print("  {}: {} stories, {} listed, {} right".format(name, *counts[-1]))
        wanted, listed, right = map(sum, zip(*counts, strict=True))
        seconds = time.process_time() - started
        print(
            f"  found {right / wanted:.2f}, right {right / listed:.2f}, {seconds:.1f} CPU seconds"
        )


if __name__ == "__main__":
    main()
