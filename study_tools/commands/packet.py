"""`packet`."""

import math
from decimal import Decimal
from importlib.resources import files
from typing import Any

from markdown_it import MarkdownIt
from minijinja import Environment

from analysis.data.score_pools import MIN_POOL
from analysis.estimation.inference import TARGET_POWER
from analysis.planning.power import MIN_PEOPLE, Planner, without_effect
from analysis.planning.strategies import COPYING, strategy_pay
from study_design.building import BuiltStudy
from study_design.data_folder.columns import Meanings, columns
from study_design.data_folder.writing import as_csv
from study_design.declaration.questions import GUESS, Refusal
from study_design.declaration.survey import survey_of
from study_design.launch.readiness import study_problems
from study_design.pay.money import hourly_pay, rounded
from study_design.release.code_version import code_version
from study_design.release.layout import PROJECT
from study_design.wording.frozen_study import FrozenStudy
from study_design.wording.wording_file import TURNED_AWAY
from study_tools.downloading import server_address
from study_tools.options import STUDY, Out, StudyFile
from study_tools.output import write_files
from study_tools.packet.declaration import described, panel_table, plan_of, source_of_takers
from study_tools.packet.screens import capture, with_addresses
from study_tools.terminal import say

DOCUMENTS = ("screens.html", "codebook.html", "preregistration.html")
PLANNING_STUDIES = 400
UNKNOWN_SERVER = "https://YOUR-SERVER"
WITH_CODE = MarkdownIt("zero").enable("backticks")


def packet(*, out: Out, url: str = UNKNOWN_SERVER, study: StudyFile = STUDY) -> None:
    """
    Parameters
    ----------
    url
        The server's address, for the study link.
    """
    built = BuiltStudy.load(study)
    server = _server(url, in_lab=bool(built.study.lab))
    declared, takers, design = built.study, built.population.takers, built.design
    frozen = built.freeze()
    recruiter, detectable = frozen.recruiter, (math.nan, math.nan)
    if recruiter.terms.places >= MIN_PEOPLE:
        planner = Planner(design, takers, without_effect(declared.simulation))
        planned = planner.studies(recruiter.terms.places, PLANNING_STUDIES, seed=1)
        detectable = planned.smallest_effect(design.analysis.direction)
    copying = strategy_pay(design, takers, list(design.profiles.values()))[COPYING]
    context = {
        "experiment": described(design),
        "design": design.model_dump(mode="json", exclude={"pairs", "assistants"}),
        "code_version": code_version(),
        "facts": frozen.facts,
        "plan": plan_of(built),
        "source": source_of_takers(built),
        "power": f"{TARGET_POWER:.0%}",
        "detectable": None if math.isnan(sum(detectable)) else detectable,
        "behaviour": declared.simulation.model_dump(),
        "places": f"{recruiter.terms.places:,}",
        "recruiter": recruiter.name,
        "pays_bonus": frozen.pays_bonus,
        "pays_money": frozen.pays_money,
        "problems": [WITH_CODE.renderInline(problem) for problem in study_problems(frozen)],
        "css": (PROJECT / "_static/study/study.css").read_text("utf-8"),
        "screens": [screen._asdict() for screen in capture(study, frozen)],
        "messages": _messages(frozen),
        "panel": panel_table(design),
        "columns": columns(design.experiment),
        "min_pool": MIN_POOL,
        "link": recruiter.link(server),
        "codes": frozen.prolific.codes.model_dump(),
        "money": _money(frozen, Decimal(copying.share)),
    }
    folder = files("study_tools.packet")
    templates = Environment(loader=lambda name: folder.joinpath(name).read_text("utf-8"))
    made = {name: templates.render_template(name, **context) for name in DOCUMENTS}
    made[f"{recruiter.name}-setup.html"] = templates.render_template("setup.html", **context)
    write_files(out, made | {"codebook.csv": _codebook(columns(design.experiment))})
    say(f"Wrote {', '.join(made)} and codebook.csv to {out}")
    if context["problems"]:
        say("They are marked as drafts, because `assistant-study check` finds the study unready.")


def _server(url: str, *, in_lab: bool) -> str:
    if url == UNKNOWN_SERVER:
        return url
    # A lab's server may be on its own network, without https.
    server = server_address(url, plain_http=in_lab)
    if server != url.rstrip("/"):
        say(f"The study link uses {server}, which is the server's address in {url}")
    return server


def _messages(frozen: FrozenStudy) -> list[str]:
    keys = [f"turned_away.{reason}" for reason in TURNED_AWAY]
    keys += ["notice.saving", "notice.retrying", "task.already", "ending.erased"]
    keys += [key for key in frozen.in_force if key.startswith(("second_tab.", "trouble."))]
    keys += ["lab_code.unknown"] if frozen.lab else []
    errors = [
        frozen.complaint(
            Refusal(key), survey_of(frozen.experiment)["purpose"] if key == "too_long" else GUESS
        )
        for key in frozen.text["errors"]
    ]
    texts = [*map(frozen.say, keys), frozen.say("instructions.wrong", tries_left=1), *errors]
    return list(dict.fromkeys(map(with_addresses, texts)))


def _money(frozen: FrozenStudy, typical_share: Decimal) -> dict[str, Any]:
    recruiter, terms, most = frozen.recruiter, frozen.recruiter.terms, frozen.design.max_bonus

    def shown(amount: Decimal) -> str:
        return frozen.money(rounded(amount, frozen.design.bonus.currency))

    return {
        "hourly": shown(hourly_pay(terms.base_pay, 60 * terms.minutes)),
        "fee": f"{recruiter.fee:.1%}",
        "base": shown(recruiter.budget(terms.places, Decimal(0))),
        "expected": shown(recruiter.budget(terms.places, most * typical_share)),
        "most": shown(recruiter.budget(terms.places, most)),
    }


def _codebook(files: dict[str, Meanings]) -> str:
    rows = [(file, *column) for file, meanings in files.items() for column in meanings.items()]
    return as_csv([("file", "column", "meaning"), *rows])
