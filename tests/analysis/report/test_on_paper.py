"""The report as it prints on A4, for the paper's study and for one with the longest names."""

import itertools
import re
import shutil
import subprocess

import pytest
from matplotlib.text import Text

from analysis import charts, load_data
from analysis.estimation.results import Results
from analysis.planning.simulated_folder import simulated_folder
from analysis.report.writing import report_files
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.declarations import write_study
from tests.studies import FIELDS, made_up_takers, write_rows

pytestmark = pytest.mark.slow

PRINTED_WIDTH = round(178 / 25.4 * 96)  # between the margins, in CSS pixels
LONG = "people who describe themselves as belonging to the {} of two rather long-named groups"


def long_names(folder):
    write_rows(folder / "takers.csv", [FIELDS, *made_up_takers()])
    groups = {
        level: LONG.format(place) for level, place in (("female", "first"), ("male", "second"))
    }
    uses = [[*each] for n in range(4) for each in itertools.combinations(FIELDS[1:4], n)]
    arms = {f"an_arm_with_a_very_long_name_{n}": {"uses": each} for n, each in enumerate(uses)}
    names = list(arms)
    return {
        "experiment": {"first_guess": True},
        "traits": [
            {"name": "gender", "label": "Self-described group", "levels": groups, "people": groups},
            {"name": "age", "label": "Age at the time of taking the test", "cells": [30, 45, 60]},
            {
                "name": "education",
                "label": "Education",
                "levels": {
                    "degree": "Hochschulabschlusszeugnisinhaber",
                    "no_degree": "None at all",
                },
            },
        ],
        "arms": arms | {"alone": {"assistant": False}},
        "contrasts": [
            {
                "name": f"a_contrast_with_a_long_name_{n}",
                "treated": [names[n]],
                "control": [names[0]],
            }
            for n in (1, 2)
        ],
        "survey": [{"name": "trust", "label": "Trust?", "choices": ["Not at all", "A lot"]}],
        "population": {"file": "takers.csv"},
    }


@pytest.fixture(
    scope="module", params=[("paper", 7), ("paper", 12), ("paper", 1241), ("long", 45)], ids=str
)
def report(request, tmp_path_factory):
    """Its folder, and its figures as they were saved."""
    (name, people), folder, figures = request.param, tmp_path_factory.mktemp("report"), {}
    study = write_study(folder, long_names(folder) if name == "long" else {})
    _, population, design = BuiltStudy.load(study)
    write_files(folder / "data", simulated_folder(design, population, Behaviour(), people, 1))
    save = charts.as_files
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(charts, "as_files", lambda n, f, c: save(n, figures.setdefault(n, f), c))
        write_files(folder, report_files(Results(load_data(folder / "data"))))
    return folder, figures


def drawn_texts(figure):
    boxes, draw = {}, Text.draw

    def noting(text, renderer):
        if text.get_visible() and text.get_text().strip():
            boxes[text] = text.get_window_extent(renderer)
        draw(text, renderer)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Text, "draw", noting)
        figure.draw_without_rendering()
    return boxes


def test_no_label_overprints_another_or_leaves_its_figure(report):
    assert {"figure1", "figure2", "accuracy"} <= report[1].keys()
    for name, figure in report[1].items():
        boxes, page = drawn_texts(figure), figure.bbox.padded(1)
        assert len(boxes) > 8
        assert not [t for t, box in boxes.items() if page.count_contains(box.corners()) < 4], name
        assert not [
            (a, b) for a, b in itertools.combinations(boxes, 2) if boxes[a].overlaps(boxes[b])
        ], name


def test_no_column_is_cut_off_and_no_heading_is_stranded(report, page):
    if not shutil.which("pdftotext"):
        pytest.skip(
            "Put pdftotext on PATH (`apt-get install poppler-utils` or `brew install poppler`)."
        )
    page.set_viewport_size({"width": PRINTED_WIDTH, "height": 1000})
    page.emulate_media(media="print")
    page.goto((report[0] / "report.html").as_uri())
    widths = page.eval_on_selector_all("table", "all => all.map(table => table.scrollWidth)")
    assert len(widths) > 15
    assert max(widths) <= PRINTED_WIDTH

    page.pdf(path=report[0] / "report.pdf", format="A4")
    command = ["pdftotext", "-layout", report[0] / "report.pdf", "-"]
    sheets = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split("\f")
    headings = {"".join(text.split()) for text in page.locator("h2, h3").all_inner_texts()}
    last_lines = [
        re.sub(r"\s", "", sheet.strip().splitlines()[-1]) for sheet in sheets if sheet.strip()
    ]
    assert len(last_lines) > 8
    assert not headings & set(last_lines)
