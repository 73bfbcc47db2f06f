"""Lay a user's config over the defaults."""

from functools import cache

from tcx.defaults import DEFAULTS_DIR
from tcx.inputs.files import read_data
from tcx.model.config import Config


@cache
def default_config() -> Config:
    return Config.model_validate(read_data(DEFAULTS_DIR / "policy.yaml"))
