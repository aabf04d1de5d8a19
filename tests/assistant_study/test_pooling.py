import io

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.results import Results
from study_design.errors import StudyError
from tests.analysis.replication.test_package import run_r
from tests.analysis.surveys import REWORDED, SIGN, TRUST, as_written
from tests.fieldwork import fieldwork, lines_for
from tests.servers import over_socket, walk
from tests.studies import write_ready_study

pytestmark = pytest.mark.slow

SHORT = "[task]\nprofiles = 4\n"


def test_sessions_that_differ_in_the_survey_pool_on_every_path_and_others_say_why_not(tmp_path):
    visitors = []
    with fieldwork(tmp_path, extra=SHORT) as field:

        def run(study, surveys, config="study"):
            write_ready_study(tmp_path, study)
            code = field.open(config=config)
            visitors.extend(walk(field.http, guess=9 * n, survey=s) for n, s in enumerate(surveys))
            return code

        def from_the_data_page(name):
            order = {"app_name": "assistant_study", "is_custom": True}
            order["function_name"] = f"custom_export_{name}"
            return over_socket(field.admin, "/export", order)["data"]

        def export(*options, **how):
            return field.run("export", "--url", field.url, *options, **how)

        run(SHORT + REWORDED, [{"trust": "No"}], "pilot")
        first = run(SHORT, [{}] * 6)
        surveys = [{"trust": "Yes", "sign": "=yes"}] * 5 + [{"trust": "Yes"}]
        second = run(SHORT + TRUST + SIGN, surveys)
        assert "<td>All 3 paid sessions" in field.admin.http.get("/ExportIndex").text
        assert "differ only in the survey" in export("--out", "data", "--payments", "pay.csv")
        listed = as_written(io.StringIO(from_the_data_page("participants")))
        field.prolific_file("prolific.csv", [(each.link, "AWAITING REVIEW") for each in visitors])
        field.run("payments", "pay.csv", "--prolific", "prolific.csv", "--out", "pay")
        assert field.bonus_lines() == lines_for(*visitors), "the inattentive one is paid too"
        export("--out", "public", "--public")
        (tmp_path / "all.csv").write_text(from_the_data_page("guesses"), "utf-8", newline="")

        third = run("[task]\nprofiles = 2\n", [])
        said = export("--out", "more", fails=True)
        assert f"against {third} (d-" in said
        assert "`task.profiles`: 4 against 2" in said
        assert all(code in said for code in (first, second)), (
            "so that choosing from it drops neither"
        )

    people = as_written(tmp_path / "data/participants.csv")
    pd.testing.assert_frame_equal(people, listed)
    assert list(people["trust"]) == [""] * 7 + ["Yes"] * 6
    assert list(people["trust_v2"]) == ["No"] + [""] * 12

    with pytest.raises(StudyError, match=r"`task\.profiles` is 2, and answers go up to 4"):
        load_data(tmp_path / "all.csv", study=field.study)
    write_ready_study(tmp_path, SHORT + SIGN)  # which no session ran
    full, published, lone = (
        Results(load_data(tmp_path / name, study=field.study))
        for name in ("data", "public", "all.csv")
    )
    assert set(full.guesses["session"]) == {first, second}
    assert [question.name for question in full.experiment.survey] == ["trust", "sign"]
    for other in (published, lone):
        assert other.data.design_ids == full.data.design_ids
        assert other.row("contrast")["estimate"] == pytest.approx(full.row("contrast")["estimate"])
    assert full.flags["inattentive"].sum() == published.flags["inattentive"].sum() == 1
    assert "are pooled" in field.run("analyze", "all.csv", "--out", "r")

    assert run_r(tmp_path / "public").returncode == 0
    assert all(
        d in (tmp_path / "public/README.md").read_text("utf-8") for d in full.data.design_ids
    )
    meanings = pd.read_csv(tmp_path / "public/codebook.csv").set_index("column")["meaning"]
    assert "Do you like it?" in meanings["trust_v2"]
    assert full.data.design_ids[0] in meanings["trust"]
