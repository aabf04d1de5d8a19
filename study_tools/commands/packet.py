"""`packet`."""

from decimal import Decimal
from importlib.resources import files
from typing import Any

from markdown_it import MarkdownIt
from minijinja import Environment

from study_design.declaration.reading import load_study
from study_design.declaration.terms import Recruiting
from study_design.fieldwork.frozen_stage import FrozenStage, recruiter_of
from study_design.formats.columns import Meanings
from study_design.formats.data_folder import as_csv
from study_design.launch.readiness import study_problems
from study_design.money import hourly_pay, rounded
from study_design.people import endings
from study_design.release.layout import PROJECT
from study_design.release.record import code_version
from study_tools.downloading import server_address
from study_tools.options import STUDY, Collect, Out, StudyFile
from study_tools.packet.contents import contents_of_study, contents_of_test, other_messages
from study_tools.packet.folder import replace_packet
from study_tools.prolific.advert import Code, advert_for, codes_in, filters_of, in_plain_words
from study_tools.terminal import say

UNKNOWN_SERVER = "https://YOUR-SERVER"
WITH_CODE = MarkdownIt("zero").enable("backticks")


def packet(
    *, out: Out, url: str = UNKNOWN_SERVER, collect: Collect = False, study: StudyFile = STUDY
) -> None:
    """
    Parameters
    ----------
    url
        The server's address, for the study link.
    """
    declared = load_study(study)
    server = _server(url, plain_http=recruiter_of(declared).is_on_site)
    contents = contents_of_test(declared) if collect else contents_of_study(declared)
    frozen, recruiter = contents.tour.frozen, contents.tour.frozen.recruiter
    screens = contents.tour.capture(study)
    context = contents.facts | {
        "is_test": collect,
        "stage": frozen.stage.spec._asdict(),
        "frozen": frozen,
        "code_version": code_version(),
        "facts": frozen.facts,
        "places": f"{recruiter.terms.places:,}",
        "recruiter": recruiter,
        "problems": [WITH_CODE.renderInline(problem) for problem in study_problems(frozen)],
        "css": (PROJECT / "_static/study/study.css").read_text("utf-8"),
        "screens": [screen._asdict() for screen in screens],
        "messages": other_messages(contents, screens),
        "columns": contents.columns,
        "link": recruiter.link(server),
        "advert": _advert(frozen, server) if recruiter.hosts_advert else None,
        "money": _money(frozen, contents.typical_share),
    }
    folder = files("study_tools.packet")
    templates = Environment(loader=lambda name: folder.joinpath(name).read_text("utf-8"))
    made = {name: templates.render_template(name, **context) for name in contents.documents}
    made[f"{recruiter.name}-setup.html"] = templates.render_template("setup.html", **context)
    made["codebook.csv"] = _codebook(contents.columns)
    stage = "collect-" if collect else ""  # so that the packets of both can share a folder
    unused = [f"{name}-setup.html" for name in Recruiting.model_fields if name != recruiter.name]
    replace_packet(
        out / f".{stage}packet.sha256",
        {stage + name: text for name, text in made.items()},
        [stage + name for name in unused],
    )
    other_stage, how = ("", "without") if collect else ("collect-", "with")
    if any((out / (other_stage + name)).exists() for name in unused):
        say(f"The other stage's packet is for another recruiter. Run this again {how} --collect.")
    if context["problems"]:
        check = f"assistant-study check{frozen.stage.spec.option}"
        say(f"They are marked as drafts, because `{check}` finds the study unready.")


def _server(url: str, *, plain_http: bool) -> str:
    if url == UNKNOWN_SERVER:
        return url
    server = server_address(url, plain_http=plain_http)
    if server != url.rstrip("/"):
        say(f"The study link uses {server}, which is the server's address in {url}")
    return server


def _advert(frozen: FrozenStage, server: str) -> dict[str, Any]:
    advert = advert_for(frozen, server)
    return in_plain_words(advert, frozen.bonus.currency) | {
        "description": advert["description"],
        "filters": filters_of(advert),
        "codes": dict(zip(endings(frozen.stage), map(Code._asdict, codes_in(advert)), strict=True)),
    }


def _money(frozen: FrozenStage, typical_share: Decimal) -> dict[str, Any]:
    recruiter, terms, most = frozen.recruiter, frozen.recruiter.terms, frozen.max_bonus

    def shown(amount: Decimal) -> str:
        return frozen.money(rounded(amount, frozen.bonus.currency))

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
