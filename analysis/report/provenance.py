"""What it takes to check or repeat this report."""

import platform
from importlib.metadata import version

import pandas as pd

from analysis.data.study_data import SessionFacts, StudyData
from analysis.estimation.results import Results
from analysis.report.blocks import Block, Section, ShownTable, Tidy
from study_design.errors import in_words
from study_design.formats.surveys import why_pooled
from study_design.release.record import code_version
from study_design.wording.vocabulary import Vocabulary

LIBRARIES = ("numpy", "pandas", "scipy", "matplotlib")
OTREE = (
    "oTree's licence asks that you cite Chen, D. L., Schonger, M. and Wickens, C. (2016), oTree: "
    "An open-source platform for laboratory, online, and field experiments, Journal of Behavioral "
    "and Experimental Finance 9, 88-97."
)


def sources(results: Results) -> Section:
    data = results.data
    libraries = ", ".join(f"{name} {version(name)}" for name in LIBRARIES)
    return Section(
        "Sources",
        [
            f"Design: {_designs(data) or 'not recorded'}.",
            f"This report was made by assistant-study {code_version()}, on Python "
            f"{platform.python_version()} with {libraries}. {code_behind(data)}",
            ShownTable("Inputs.", ["File", "SHA-256"], list(data.hashes.items())),
            *citations(results.words),
        ],
        "",
    )


def _designs(data: StudyData) -> str:
    """With its sessions, where there are several."""
    if len(data.design_ids) < 2:
        return in_words(data.design_ids)
    sessions = {design_id: in_words(data.sessions_of([design_id])) for design_id in data.design_ids}
    return "; ".join(f"{d}, in {codes}" if codes else d for d, codes in sessions.items())


def notices(data: StudyData) -> list[str]:
    if len(data.design_ids) < 2:
        return []
    unseen = ["A guesses file does not say how, but a data folder does."]
    return [
        why_pooled(data.design_ids, unseen if data.unseen_designs else data.surveys.differences())
    ]


def citations(words: Vocabulary) -> list[str]:
    paper = (
        f"The {'design' if words.is_ours else 'analysis'} builds on Gillis, T., McLaughlin, B. and "
        "Spiess, J. (2023), On the Fairness of Machine-Assisted Human Decisions. The estimators "
        "are assistant-study's own."
    )
    if not words.is_ours:
        return [paper, f"Cite the sources of these answers and of the {words.outcome.people}."]
    return [paper, f"{OTREE} Cite the source of your {words.outcome.people} too."]


def code_behind(data: StudyData) -> str:
    if not data.made_by:
        return "The data do not say which code wrote them."
    text = f"The data were written by {' and '.join(sorted(data.made_by))}."
    if data.collected_by:
        text += f" Their participants began under {' and '.join(sorted(data.collected_by))}."
    return text


def list_sessions(results: Results) -> list[Block]:
    sessions = results.data.sessions
    if not sessions:
        return ["The data do not say which sessions they are from."] * results.words.is_ours
    rows = [
        [each.code, f"{each.people:,}", each.wording_id or "not recorded", _part(each)]
        for each in sessions
    ]
    blocks: list[Block] = [
        ShownTable(
            "Sessions. Those with the same wording id showed the same instructions and task."
            + " A first answer is enough to count here." * results.experiment.has_round,
            ["Session", "People who answered", "Wording", "Analysed"],
            rows,
        ),
        Tidy("sessions", pd.DataFrame(sessions).rename(columns={"code": "session"})),
    ]
    if len({each.wording_id for each in sessions if each.is_analysed and each.wording_id}) > 1:
        blocks.append("Sessions that read different treatments are pooled here, by choice.")
    return blocks


def _part(session: SessionFacts) -> str:
    if session.is_analysed:
        return "yes, though a pilot" if session.is_pilot else "yes"
    return "no, a pilot" if session.is_pilot else "no, not named"
