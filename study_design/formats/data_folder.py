"""Writing the files of a data folder."""

import csv
import io
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime

from study_design.design.design import Design
from study_design.experiment.experiment import Experiment
from study_design.formats.columns import column_names
from study_design.formats.older import DATA_FORMAT
from study_design.formats.surveys import Surveys
from study_design.release.record import code_version
from study_design.test_takers.takers import Population

Row = Mapping[str, object]

SIMULATED = "simulated"


def as_text(value: str) -> str:
    """Keep a spreadsheet from running free text as a formula."""
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


def table_of(
    names: Collection[str], records: Iterable[Row], *, holds_text: bool = True
) -> Iterator[list[object]]:
    """The header, then each record in the order of these columns."""
    yield list(names)
    for record in records:
        row = [record.get(name) for name in names]
        yield [as_text(c) if isinstance(c, str) else c for c in row] if holds_text else row


def rows(file: str, records: Iterable[Row], *experiments: Experiment) -> Iterator[list[object]]:
    holds_text = file in ("profiles.csv", "participants.csv", "wording.csv")
    return table_of(column_names(file, experiments), records, holds_text=holds_text)


def as_csv(table: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(table)
    return text.getvalue()


def csv_text(file: str, records: Iterable[Row], *experiments: Experiment) -> str:
    return as_csv(rows(file, records, *experiments))


def clock_time(unix: float | None) -> str | None:
    return datetime.fromtimestamp(unix, UTC).strftime("%Y-%m-%dT%H:%M:%SZ") if unix else None


def source_label(design: Design, participants: str) -> str:
    """Travels in each row of guesses.csv, so that no copy of simulated data looks real."""
    on_simulated = design.simulated_population and participants != SIMULATED
    return f"{participants} on {SIMULATED}" if on_simulated else participants


def population_csv(population: Population, experiment: Experiment) -> str:
    header, table = column_names("population.csv", [experiment]), population.table
    if any(t.text for t in experiment.traits) or any(c.text for c in experiment.columns.values()):
        table = [tuple(as_text(c) if isinstance(c, str) else c for c in row) for row in table]
    return as_csv([header, *table])


def description_text(description: Row) -> str:
    versioned = {"format_version": DATA_FORMAT, **description}
    return json.dumps(versioned, indent=2, ensure_ascii=False) + "\n"


def design_files(
    design: Design,
    participants: str | None = None,
    collected_by: Sequence[str] = (),
    surveys: Surveys | None = None,
) -> dict[str, str]:
    """profiles.csv, assistants.csv and design.json.

    `participants` says who made the guesses, and `collected_by` under which code they began.
    `surveys` are those of every design in the folder.
    """
    experiment = design.experiment
    profiles = [
        {"profile_id": taker.id, "pair": pair, **taker.record(experiment)}
        | {"in_first_group": int(group == experiment.gap[0])}
        for taker, group, pair, _ in design.panel
    ]
    assistants = [
        {"profile_id": profile_id, "condition": condition, "assistant": mean, "n": n}
        for profile_id in design.profiles
        for condition in experiment.assisted
        for mean, n, *_ in [design.assistants[condition][profile_id]]
    ]
    description = design.model_dump(mode="json", exclude={"panel", "assistants"}) | {
        "participants": participants,
        "simulated": design.simulated_population or participants == SIMULATED,
        "made_by": code_version(),
        "collected_by": list(collected_by),
    }
    if surveys and len(surveys.design_ids) > 1:
        description["surveys"] = surveys.model_dump(mode="json")
    return {
        "profiles.csv": csv_text("profiles.csv", profiles, experiment),
        "assistants.csv": csv_text("assistants.csv", assistants, experiment),
        "design.json": description_text(description),
    }
