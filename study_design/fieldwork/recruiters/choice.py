"""Which recruiter a study has."""

from study_design.declaration.terms import Recruiting
from study_design.fieldwork.recruiters.lab import Lab
from study_design.fieldwork.recruiters.link import Link
from study_design.fieldwork.recruiters.prolific import Prolific
from study_design.fieldwork.recruiters.recruiter import Recruiter


def recruiter_of(study: Recruiting) -> Recruiter:
    if study.lab:
        return Lab(study.lab)
    if study.link:
        return Link(study.link)
    return Prolific(study.prolific)
