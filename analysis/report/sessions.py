"""Which sessions the data hold, and which of them are analysed."""

import pandas as pd

from analysis.data.study_data import SessionFacts
from analysis.estimation.results import Results
from analysis.report.blocks import Block, ShownTable, Tidy


def listed(results: Results) -> list[Block]:
    sessions = results.data.sessions
    if not sessions:
        return ["The data do not say which sessions they are from."]
    rows = [
        [each.code, f"{each.people:,}", each.wording_id or "not recorded", _part(each)]
        for each in sessions
    ]
    blocks: list[Block] = [
        ShownTable(
            "Sessions. Those with the same wording id showed the same instructions and task.",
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
