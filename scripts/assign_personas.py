"""Print which personas each domain gets, as YAML."""

import argparse
from collections import Counter
from pathlib import Path

from tcx.cli.output import fail, prepare_streams, tell
from tcx.errors import TcxError
from tcx.inputs.config import load_config
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.personas import load_personas
from tcx.plan.assignment import assign_personas
from tcx.store.disk import failing_as, make_folder, replace_file
from tcx.text.yaml_text import dump_yaml


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--personas", type=Path, metavar="FILE", help="default: the built-in 14")
    parser.add_argument("--domains", metavar="NAMES|FILE", help="default: the 14 default domains")
    parser.add_argument(
        "--use-canonical",
        action="store_true",
        help="give the default set its canonical mapping, as rounds do, not one by lens affinity",
    )
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    given = parser.parse_args()

    config, domain_set = load_config().config, resolve_domains(given.domains)
    personas = load_personas(given.personas, config.personas)
    teams = assign_personas(domain_set, personas, config.persona_assignment, given.use_canonical)
    load = Counter(persona for team in teams.values() for persona in team)
    for warning in domain_set.warnings:
        tell(f"Note: {warning}")
    text = dump_yaml(
        {
            "domain_set": domain_set.name,
            "assignment": {domain: list(team) for domain, team in teams.items()},
            "persona_load": {persona: load[persona] for persona in personas.personas},
        }
    )
    if given.output is None:
        print(text, end="")
        return
    with failing_as(f"Cannot write {given.output}"):
        make_folder(given.output.parent)
        replace_file(given.output, text.encode())


if __name__ == "__main__":
    prepare_streams()
    try:
        main()
    except TcxError as error:
        fail(error, as_json=False)
