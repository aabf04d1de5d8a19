"""Weight diagnostics."""

from analysis.estimation.results import Results
from analysis.estimation.weights import hosts
from analysis.report.blocks import Block, Section, count, fixed


def diagnostics(results: Results) -> Section:
    data, w = results.data, results.w
    name = data.experiment.cell_name
    by_cell = hosts(data.population, data.profiles, data.experiment)
    merged = {name(cell): name(host) for cell, host in by_cell.items() if cell != host}
    by_profile = results.weights["weighted"]
    relative = (by_profile / results.weights["unweighted"]).max()
    blocks: list[Block] = [
        f"The largest weight is {fixed(by_profile.max(), 3)}, which is {fixed(relative, 1)} times "
        f"an equal share. The {count(len(w), results.words.answer, results.words.answers)} have "
        f"an effective sample size, (Σw)²/Σw², of {fixed(w.sum() ** 2 / (w @ w), 0)}.",
        "These cells lack a profile, and were merged for both groups: "
        + "; ".join(f"{cell} joins {host}" for cell, host in merged.items())
        + "."
        if merged
        else "Every populated cell has profiles, so none was merged.",
    ]
    return Section("Weights", blocks, "")
