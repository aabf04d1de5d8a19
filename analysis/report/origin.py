"""What the report may say of answers that were gathered elsewhere, and what it leaves out."""

from analysis.estimation.results import Results
from study_design.wording.vocabulary import capital


def planned_in(results: Results) -> str:
    """The standing of a section that is not exploratory."""
    return capital(results.words.planned)


def paper(results: Results) -> str:
    """Answers from elsewhere may have a paper of their own."""
    return "the paper" if results.words.is_ours else "the paper of Gillis and others"


def has_list(results: Results) -> bool:
    """Whether the study has a list of participants. One of ours does, even if it is not here."""
    return results.words.is_ours or results.data.participants is not None


def notices(results: Results) -> list[str]:
    if results.words.is_ours:
        return []
    data, experiment = results.data, results.experiment
    needs = {
        "attrition, balance and the survey": has_list(results),
        f"results by the participant's {results.words.protected}": experiment.own_column,
        "order effects": data.has_positions,
        "response times": data.has_times,
    }
    text = (
        "These answers were gathered elsewhere. The files do not show how people were put in "
        "conditions, or what was planned beforehand. A difference between conditions is an effect "
        "only if they were dealt at random."
    )
    if lacking := [name for name, has in needs.items() if not has]:
        text += f" The files have nothing on these, which are left out: {'; '.join(lacking)}."
    return [text]
