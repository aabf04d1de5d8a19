"""`simulate`."""

from analysis.planning.simulated_folder import simulated_folder
from study_design.declaration.behaviour import SimulatedKind
from study_design.declaration.reading import validated
from study_design.launch.building import BuiltStudy
from study_tools.options import STUDY, Out, People, SeedOption, StudyFile
from study_tools.output import refuse_to_overwrite, write_files
from study_tools.terminal import say


def simulate(
    *,
    out: Out,
    participants: People = 1241,
    seed: SeedOption = 1,
    kind: SimulatedKind | None = None,
    reliance: float | None = None,
    noise: float | None = None,
    dropout: float | None = None,
    study: StudyFile = STUDY,
    **beliefs: float,
) -> None:
    """
    Parameters
    ----------
    beliefs
        Any other number under [simulation], such as --TRAIT-gap for the protected trait.
    """
    built = BuiltStudy.load(study)
    declared, population, design = built
    refuse_to_overwrite(out, declared, simulated_may_go=True)
    options = {"kind": kind, "reliance": reliance, "noise": noise, "dropout": dropout}
    options |= {name.replace("-", "_"): value for name, value in beliefs.items()}
    given = {name: value for name, value in options.items() if value is not None}
    settings = {name: getattr(declared, name) for name in declared.model_fields_set}
    settings["simulation"] = declared.simulation.model_dump() | given
    behaviour = validated(settings, "The command").simulation
    files = simulated_folder(design, population, behaviour, participants, seed, built.yes_text())
    write_files(out, files)
    say(f"Wrote {participants:,} simulated participants of design {design.design_id} to {out}")
