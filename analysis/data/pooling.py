"""Putting together the data of designs that differ only in the survey, and taking them apart."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from analysis.data.study_data import StudyData, as_recorded, with_experiment
from study_design.design.outline import Outline, unlike_the_first
from study_design.errors import StudyError, in_words, listing, refuse
from study_design.experiment.measures import SURVEY
from study_design.formats.surveys import Surveys, unlike_keys


def pooled(parts: Sequence[StudyData]) -> StudyData:
    _refuse_unlike(parts)
    first = parts[0]
    each = {design_id: own for part in parts for design_id, own in part.surveys.root.items()}
    surveys = Surveys.joined(each, first.experiment)
    listed = [
        _under(surveys, part.surveys, _with_design(part.participants, part))
        for part in parts
        if part.participants is not None
    ]
    guesses = pd.concat([part.guesses for part in parts])
    together = replace(
        first,
        guesses=guesses,
        participants=pd.concat(listed, ignore_index=True) if len(listed) == len(parts) else None,
        verdicts=pd.concat([part.verdicts for part in parts]),
        unseen_designs=tuple(dict.fromkeys(d for part in parts for d in part.unseen_designs)),
        yes_texts={code: text for part in parts for code, text in part.yes_texts.items()},
        made_by=frozenset(code for part in parts for code in part.made_by),
        collected_by=frozenset(code for part in parts for code in part.collected_by),
        hashes={
            f"{number}: {name}": digest
            for number, part in enumerate(parts, 1)
            for name, digest in part.hashes.items()
        },
    )
    return _with_surveys(together, surveys) if len(each) > 1 else together


def _refuse_unlike(parts: Sequence[StudyData]) -> None:
    outlines: dict[str, Outline] = {}
    for number, part in enumerate(parts, 1):
        if not (part.design_id and part.outline):
            raise StudyError(
                f"Input {number} has no design.json, so nothing shows that it is of the same "
                "design as the others. Analyse it by itself."
            )
        outlines.setdefault(part.design_id, part.outline)
    if any(part.public for part in parts):
        raise StudyError("A public folder has fresh ids, so pooling it could count people twice.")
    refuse("Only designs that differ in the survey alone can be pooled:", unlike_the_first(outlines))
    if len({part.sources for part in parts}) > 1:
        kinds = listing(" and ".join(sorted(part.sources)) for part in parts)
        raise StudyError(f"Different kinds of participants cannot be pooled: {kinds}.")
    people = pd.concat([part.guesses["participant"].drop_duplicates() for part in parts])
    lists = [part.verdicts.index.to_series() for part in parts]
    for ids in (people, pd.concat(lists)):
        if ids.duplicated().any():
            raise StudyError(f"The data overlap: {listing(ids[ids.duplicated()], 3)} recur.")


def _with_design(people: pd.DataFrame, part: StudyData) -> pd.DataFrame:
    return people if "design_id" in people else people.assign(design_id=part.design_id)


def _under(new: Surveys, old: Surveys, people: pd.DataFrame) -> pd.DataFrame:
    """With each answer moved from its column in the old to its column in the new."""
    others = people.drop(columns=list(old.questions), errors="ignore")
    answers = [
        people.loc[people["design_id"] == design_id, people.columns.isin(list(own.questions))].rename(
            columns={c: new.root[design_id].columns[q.name] for c, q in own.questions.items()}
        )
        for design_id, own in old.root.items()
        if design_id in new.root
    ]
    return others.join(pd.concat(answers))


def _with_surveys(data: StudyData, surveys: Surveys) -> StudyData:
    experiment = as_recorded(surveys.applied_to(data.experiment), data.guesses)
    profiles = with_experiment(data.profiles, experiment)
    return replace(data, surveys=surveys, experiment=experiment, profiles=profiles)


def of_its_own_designs(data: StudyData) -> StudyData:
    """Once sessions are chosen, so that the survey of one that is left out changes nothing."""
    if len(data.surveys.design_ids) + len(data.unseen_designs) < 2:
        return data
    frames = [frame for frame in (data.guesses, data.participants) if frame is not None]
    present = {design_id for frame in frames for design_id in frame.get("design_id", [])}
    surveys = data.surveys.only(present, data.experiment)
    unseen = tuple(design_id for design_id in data.unseen_designs if design_id in present)
    data = replace(data, unseen_designs=unseen, design_id=[*surveys.design_ids, *unseen][0])
    if data.participants is not None:
        data = replace(data, participants=_under(surveys, data.surveys, data.participants))
    data = _with_surveys(data, surveys)
    _refuse_changed_measures(data)
    return data


def _refuse_changed_measures(data: StudyData) -> None:
    for contrast in data.experiment.contrasts:
        name = contrast.measure.removeprefix(SURVEY)
        versions = data.surveys.versions(name) if contrast.measure.startswith(SURVEY) else {}
        if len(versions) > 1:
            sessions = data.guesses.reindex(columns=["design_id", "session"]).dropna()
            asking = [
                in_words(sorted({*sessions["session"][sessions["design_id"].isin(designs)]}))
                or in_words(designs)
                for designs in map(data.surveys.asking, versions)
            ]
            keys = unlike_keys(*list(versions.values())[:2])
            raise StudyError(
                f"The contrast {contrast.name!r} tests the question {name!r}, whose {keys} changed "
                "between sessions. Answers to different questions cannot be averaged. Choose the "
                f"sessions of one version with --session: {', or else '.join(asking)}."
            )
