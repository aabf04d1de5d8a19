"""Ways through the test stage over HTTP."""

from study_design.declaration.reading import load_study
from study_design.fieldwork.frozen_test import freeze_test

COLLECT = """[collect]
base_pay = 1.25
minutes = 6
codes = { finished = "TESTED77", declined = "NOTEST77" }
"""
# To the bundled questions, worked out by hand. A choice goes by its place.
RIGHT = [13, 3, 64, 22, 1, 15]
WRONG = [12, 1, 60, 14, 2, 20]
ABOUT = {"gender": "female", "age": "34", "education": "degree"}


def frozen_test(folder, study="", questions=None):
    (folder / "study.toml").write_text(study, "utf-8")
    if questions:
        (folder / "questions.toml").write_text(questions, "utf-8")
    return freeze_test(load_study(folder / "study.toml"))


def with_right(count):
    return RIGHT[:count] + WRONG[count:]


def start_test(visitor):
    visitor.submit({"consent": "yes"})
    visitor.submit({})
    assert visitor.page == "Test"
    return visitor


def answer(visitor, position, given, path=""):
    form = {"skip": "yes"} if given is None else {f"q{position}": str(given)}
    visitor.submit({"position": str(position), **form}, path)


def take_test(visitor, answers=RIGHT, about=ABOUT):
    start_test(visitor)
    for position, given in enumerate(answers, 1):
        answer(visitor, position, given)
    visitor.submit(about)
    assert visitor.page == "Thanks"
    return visitor
