"""What a first round adds to the planned tests: each contrast with and without its luck."""

from analysis.estimation.adjusted import Adjusted
from analysis.estimation.results import Results
from analysis.estimation.sample import estimators_of
from analysis.report.blocks import Block, ShownTable
from analysis.report.numbers import with_interval
from study_design.wording.vocabulary import capital


def side_by_side(results: Results) -> list[Block]:
    experiment, words = results.experiment, results.words
    tests = [test for test, _, _ in results.planned if test.participants == "all"]
    if not (tests := [test for test in tests if Adjusted.takes(test.measure, experiment)]):
        return []
    usable = {test: estimators_of(test.measure, experiment) for test in tests}
    names = max(usable.values(), key=len)
    rows = []
    for test in tests:
        row, about = test.contrast.name, test.measure.words(words)
        figures = [
            with_interval(results.row(row, test.measure, name), about.unit.digits)
            if name in usable[test]
            else "does not apply"
            for name in names
        ]
        contrast = words.gap_row(row, is_its_own_measure=True)
        rows.append([f"{contrast}. {about.title} ({about.unit.name})", *figures])
    text = (
        f"The first {words.answers} came before any condition was dealt, so their contrast is "
        f"luck. The adjusted estimate takes the part that this predicts out of the final "
        f"{words.answers}' contrast. So it need not equal the difference between the conditions' "
        "own figures, which keep their luck."
    )
    if results.data.plan.estimator != "adjusted":
        text += f" It is only a check here, since another estimate was {words.planned}."
    caption = f"The {words.planned} contrasts by each estimator, with 95% intervals."
    return [text, ShownTable(caption, ["Contrast", *map(capital, names)], rows)]
