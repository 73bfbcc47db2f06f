"""The personas that pick and score items."""

from collections.abc import Mapping
from dataclasses import dataclass

AXES = ("novelty", "feasibility", "impact", "integrity")

# Domain id to persona ids, the lead first.
Assignment = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Persona:
    id: str
    name: str
    cognitive_style: str
    domain_lens: str
    time_horizon: str
    keywords: tuple[str, ...]
    bias: Mapping[str, float]
    question: str = ""


@dataclass(frozen=True, slots=True)
class PersonaSet:
    version: str
    source: str
    # The enabled personas by id, in file order.
    personas: Mapping[str, Persona]
