"""A data folder made fit to publish. It gives the same main results."""

import io
import secrets
from collections.abc import Mapping

import pandas as pd

from study_design.data_folder.columns import COLUMNS, FREE_TEXT
from study_design.data_folder.description import description_text, read_description
from study_design.people import Status
from study_design.population.takers import AGE_BANDS, OLDER_FROM
from study_design.release.code_version import code_version


def public_files(export: Mapping[str, bytes]) -> dict[str, str]:
    """Only the codebook's columns pass, less clock times and free text. No order survives."""
    tables = {
        name: pd.read_csv(io.BytesIO(export[name]), dtype=str, keep_default_na=False).filter(
            [c for c in columns if c not in FREE_TEXT and not c.endswith("_at")]
        )
        for name, columns in COLUMNS.items()
        if name in export
    }
    people = list(tables["participants.csv"]["participant"])
    secrets.SystemRandom().shuffle(people)
    fresh: dict[str, dict[str, object]] = {
        "participant": {old: f"r-{n:05}" for n, old in enumerate(people, 1)},
        "profile_id": {old: n for n, old in enumerate(tables["profiles.csv"]["profile_id"], 1)},
        "session": {
            old: f"s-{n}" for n, old in enumerate(tables["participants.csv"]["session"].unique(), 1)
        },
    }
    for name, table in tables.items():
        renamed = table.assign(**{c: table[c].map(fresh[c]) for c in fresh if c in table})
        if "age" in table:
            renamed = renamed.assign(age=_bands(table["age"])).rename(columns={"age": "age_band"})
        tables[name] = (
            renamed.sort_values("participant", kind="stable") if "participant" in table else renamed
        )
    tables["population.csv"] = _groups(tables["population.csv"])
    tables["participants.csv"] = _coarse(tables["participants.csv"])
    about = read_description(export["design.json"], "design.json")
    about |= {"public": True, "made_public_by": code_version()}
    files = {name: table.to_csv(index=False, lineterminator="\n") for name, table in tables.items()}
    return files | {"design.json": description_text(about)}


def _bands(ages: "pd.Series[str]") -> "pd.Series[str]":
    edges = [*AGE_BANDS.values(), float("inf")]
    return pd.cut(pd.to_numeric(ages), edges, right=False, labels=list(AGE_BANDS))


def _groups(population: pd.DataFrame) -> pd.DataFrame:
    """The SD is pooled over the bands of an age range: a pair's own would reveal both scores."""
    people = population.astype({"score": float})
    scores = people.groupby(["gender", "age_band", "education"])["score"]
    groups = scores.agg(n="size", score="mean", variance="var").reset_index()
    older = groups["age_band"].astype(str).map(AGE_BANDS) >= OLDER_FROM
    spare = groups["n"] - 1
    parts = pd.DataFrame({"squares": groups.pop("variance") * spare, "spare": spare})
    pooled = parts.groupby([groups["gender"], groups["education"], older]).transform("sum")
    return groups.assign(sd=(pooled["squares"] / pooled["spare"]) ** 0.5)


def _coarse(participants: pd.DataFrame) -> pd.DataFrame:
    """Prolific knows exact times, so round to the minute. Give none for people not taking part."""
    seconds = ((pd.to_numeric(participants["seconds"]) / 60).round() * 60).astype("Int64")
    unwilling = participants["status"].isin([Status.ARRIVED, Status.DECLINED, Status.WITHDRAWN])
    return participants.assign(seconds=seconds.mask(unwilling))
