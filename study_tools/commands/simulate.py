"""`simulate`."""

from pathlib import Path

from analysis.planning.simulated_folder import simulated_folder
from study_design.declaration.study_file import load_study, validated
from study_design.design import build_design
from study_design.population.takers_file import load_population
from study_tools.output import refuse_to_overwrite, write_files
from study_tools.terminal import say


def simulate(
    study_path: Path, out: Path, people: int, seed: int, changes: dict[str, object]
) -> None:
    study = load_study(study_path)
    refuse_to_overwrite(out, study, simulated_may_go=True)
    given = {name: value for name, value in changes.items() if value is not None}
    settings = {"simulation": study.simulation.model_dump() | given}
    behaviour = validated(settings, "The command").simulation
    population = load_population(study.population)
    built = build_design(study, population)
    write_files(out, simulated_folder(built, population, behaviour, people, seed))
    say(f"Wrote {people:,} simulated participants of design {built.design_id} to {out}")
