"""replicate.R works out a pool's errors, and each contrast's own gap, by itself."""

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.measures import GAP
from analysis.estimation.results import Results
from analysis.replication.package import replication_package
from study_tools.output import write_files
from tests.analysis.replication.test_package import run_r, simulated
from tests.analysis.simulated import exported
from tests.pools import CONTRASTS, EVENT, NUMBER, write_pool

MEASURES = ("mean", "error_gap", "false_negative_gap", "over_reliance", "survey.confidence")
OTHERS = [
    {"name": f"c{n}", "treated": ["vendor", "aware"], "control": ["averaged", "blind"]}
    | {"measure": measure, "treated_name": f"t{n}"}
    | ({"gap": ["south", "west"]} if measure.endswith("gap") else {})
    for n, measure in enumerate(MEASURES)
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("outcome", "response", "pool", "people"),
    [
        (EVENT, "guess", 210, 600),
        (EVENT, "decision", 30, 60),
        (NUMBER, "guess", 60, 120),
        (NUMBER, "decision", 300, 9),
    ],
)
def test_r_reproduces_every_figure_of_a_pool(tmp_path, outcome, response, pool, people):
    sections = {"task": {"pool": pool, "profiles": 24}, "contrasts": CONTRASTS + OTHERS}
    data = simulated(tmp_path, write_pool(tmp_path, outcome, None, response, **sections), people)
    package = replication_package(exported(data), sessions_are_named=False, scores_are_public=True)
    write_files(tmp_path / "public", package)
    done = run_r(tmp_path / "public")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("Every figure matches") == 2
    found = pd.read_csv(tmp_path / "public/replicated.csv")
    expected = Results(load_data(data)).table_of(GAP)
    pd.testing.assert_frame_equal(found, expected, check_dtype=False, rtol=1e-9, atol=1e-9)
    assert found.query("estimator == 'within'")["se"].notna().any() == (people > 9)
