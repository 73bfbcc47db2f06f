"""Get the sentence model ready, for a round or for `tcx download`."""

from collections.abc import Callable

from tcx.app.request import Downloading, Event, Note, StageStarted
from tcx.embed.cache import SentenceModelError, Step
from tcx.embed.sentence_model import SentenceModel, open_model
from tcx.errors import TcxError


def open_with_progress(setting: str, on_event: Callable[[Event], None]) -> SentenceModel:
    def on_progress(step: Step, done: int, total: int) -> None:
        if step == "wait":
            on_event(Note("Waiting for another process that is preparing the sentence model."))
        elif step == "prepare":
            on_event(StageStarted("preparing the sentence model"))
        else:
            if not done:
                size = f"{total / 1e6:,.0f} MB"
                on_event(Note(f"Downloading the sentence model {setting}, once ({size})."))
            on_event(Downloading(done, total))

    return open_model(setting, on_progress)


def download_model(setting: str, on_event: Callable[[Event], None]) -> SentenceModel:
    """Return the model, once it has been seen to work. A damaged one is prepared again."""
    try:
        model = open_with_progress(setting, on_event)
        try:
            model.load()
        except SentenceModelError:
            model = open_with_progress(setting, on_event)
        model.embed(["A trial."])
    except SentenceModelError as error:
        raise TcxError(f"The sentence model is not ready: {error.problem}.", error.fix) from error
    return model
