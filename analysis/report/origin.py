"""What the report may say of data that are not one of our whole folders, and what it leaves out."""

from analysis.data.study_data import Withheld
from analysis.estimation.results import Results
from study_design.errors import in_words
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
    return [*_from_elsewhere(results), *_withheld(results)]


def _withheld(results: Results) -> list[str]:
    words = results.words
    things = {
        Withheld.TRAITS: f"every trait but {words.protected}",
        Withheld.SCORES: f"each profile's exact {words.outcome.noun}",
        Withheld.ASSISTANTS: "the assistants' numbers",
    }
    withheld = in_words(text for name, text in things.items() if name in results.data.withheld)
    notice = f"To protect the {words.outcome.people}, this public folder withholds {withheld}."
    return [f"{notice} Results that need more are left out."] if withheld else []


def _from_elsewhere(results: Results) -> list[str]:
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
