"""Putting together the data of designs that differ only in the survey, and taking them apart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from analysis.data.selection import everyone_in
from analysis.data.study_data import StudyData, as_recorded, with_experiment
from study_design.design.outline import Outline, unlike_the_first
from study_design.errors import StudyError, in_words, listing, refuse
from study_design.experiment.measures import SURVEY
from study_design.formats.surveys import Surveys, unlike_keys


def pooled(parts: Sequence[StudyData]) -> StudyData:
    _refuse_unlike(parts)
    each = {design_id: own for part in parts for design_id, own in part.surveys.root.items()}
    surveys = Surveys.joined(each, parts[0].experiment)
    if len(each) > 1:
        parts = [_under(surveys, _with_design_ids(part)) for part in parts]
    listed = [part.participants for part in parts if part.participants is not None]
    together = replace(
        parts[0],
        guesses=pd.concat([part.guesses for part in parts]),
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
    return _with_their_survey(together) if len(each) > 1 else together


def _refuse_unlike(parts: Sequence[StudyData]) -> None:
    outlines: dict[str, Outline] = {}
    for number, part in enumerate(parts, 1):
        is_as_the_rest = all(other.design_id == part.design_id for other in parts)
        if not (part.design_id and (part.outline or is_as_the_rest)):
            raise StudyError(
                f"Input {number} has no design.json, so nothing shows that it is of the same "
                "design as the others. Analyse it by itself."
            )
        outlines.setdefault(part.design_id, part.outline or Outline({}))
    if any(part.public for part in parts):
        raise StudyError("A public folder has fresh ids, so pooling it could count people twice.")
    refuse(
        "Only designs that differ in the survey alone can be pooled:", unlike_the_first(outlines)
    )
    if len({part.sources for part in parts}) > 1:
        kinds = listing(" and ".join(sorted(part.sources)) for part in parts)
        raise StudyError(f"Different kinds of participants cannot be pooled: {kinds}.")
    counts = Counter(person for part in parts for person in everyone_in(part))
    if repeated := sorted(person for person, count in counts.items() if count > 1):
        raise StudyError(f"The data overlap: {listing(repeated, 3)} recur.")


def _with_design_ids(data: StudyData) -> StudyData:
    """The files of a single design may lack that column."""

    def named(frame: pd.DataFrame) -> pd.DataFrame:
        return frame if "design_id" in frame else frame.assign(design_id=data.design_id)

    people = None if data.participants is None else named(data.participants)
    return replace(data, guesses=named(data.guesses), participants=people)


def _under(surveys: Surveys, data: StudyData) -> StudyData:
    """With each answer moved to the column that these surveys give it."""
    if (people := data.participants) is not None:
        moved = people.drop(columns=list(data.surveys.questions), errors="ignore")
        moved = moved.assign(**dict.fromkeys(surveys.questions))
        for design_id in data.surveys.root.keys() & surveys.root.keys():
            rows, columns = people["design_id"] == design_id, surveys.root[design_id].columns
            for column, question in data.surveys.root[design_id].questions.items():
                if column in people:  # since free text is not read
                    moved.loc[rows, columns[question.name]] = people[column]
        people = moved
    return replace(data, surveys=surveys, participants=people)


def _with_their_survey(data: StudyData) -> StudyData:
    experiment = as_recorded(data.surveys.applied_to(data.experiment), data.guesses)
    return replace(data, experiment=experiment, profiles=with_experiment(data.profiles, experiment))


def of_its_own_designs(data: StudyData) -> StudyData:
    """Once sessions are chosen, so that the survey of one that is left out changes nothing."""
    if len(data.design_ids) < 2:
        return data
    frames = [frame for frame in (data.guesses, data.participants) if frame is not None]
    present = {design_id for frame in frames for design_id in frame.get("design_id", [])}
    surveys = data.surveys.only(present, data.experiment)
    unseen = tuple(design_id for design_id in data.unseen_designs if design_id in present)
    data = replace(data, unseen_designs=unseen, design_id=[*surveys.design_ids, *unseen][0])
    data = _with_their_survey(_under(surveys, data))
    _refuse_changed_measures(data)
    return data


def _refuse_changed_measures(data: StudyData) -> None:
    for contrast in data.experiment.contrasts:
        name = contrast.measure.removeprefix(SURVEY)
        versions = data.surveys.versions(name) if contrast.measure.startswith(SURVEY) else {}
        if len(versions) > 1:
            designs = map(data.surveys.asking, versions)
            asking = [in_words(data.sessions_of(each) or each) for each in designs]
            keys = unlike_keys(*list(versions.values())[:2])
            raise StudyError(
                f"The contrast {contrast.name!r} tests the question {name!r}, whose {keys} changed "
                "between sessions. Answers to different questions cannot be averaged. Choose the "
                f"sessions of one version with --session: {', or else '.join(asking)}."
            )
