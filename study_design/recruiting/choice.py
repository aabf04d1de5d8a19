"""Which recruiter a study has."""

from study_design.declaration.terms import Recruiting
from study_design.recruiting.lab import Lab
from study_design.recruiting.link import Link
from study_design.recruiting.prolific import Prolific
from study_design.recruiting.recruiter import Recruiter


def recruiter_of(study: Recruiting) -> Recruiter:
    if study.lab:
        return Lab(study.lab)
    if study.link:
        return Link(study.link)
    return Prolific(study.prolific)
