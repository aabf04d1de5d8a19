"""`prolific draft`, `publish`, `status` and `pay`."""

from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter, validators

from study_design.declaration.reading import load_study
from study_design.errors import StudyError, refuse
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.payment_record import Account, PaymentRecord, Purpose
from study_design.launch.building import load_stage
from study_design.launch.readiness import study_problems
from study_design.money import written
from study_tools.downloading import server_address
from study_tools.options import (
    PAY,
    STUDY,
    Collect,
    Earlier,
    NobodyPaid,
    Out,
    StudyFile,
    Url,
    stage_of,
)
from study_tools.payments.doubts import raise_doubts
from study_tools.payments.ledger import read_record
from study_tools.payments.overview import write_overview
from study_tools.payments.pay_folder import PayFolders
from study_tools.payments.review import write_review
from study_tools.payments.taking_in import open_ledger, require_payments_known
from study_tools.prolific import counts, paying, publishing, quotes
from study_tools.prolific.api import Api
from study_tools.prolific.drafting import is_ours, save_draft, with_our_code
from study_tools.prolific.evidence import Evidence
from study_tools.prolific.studies import DRAFT, our_studies
from study_tools.prolific.workspace import find_project, find_workspace, require_in_project
from study_tools.terminal import confirm, say

WAIT_SECONDS = 300
UNSHOWN = "is in a batch, but Prolific shows no such bonus"
HIDDEN = "finished here, but Prolific does not show their study"

Yes = Annotated[bool, Parameter(help="Confirm in advance, for a script.")]
Wait = Annotated[
    float,
    Parameter(
        validator=validators.Number(gte=0), help="Seconds to wait for Prolific to show the result."
    ),
]

prolific = App(name="prolific")


@prolific.command(sort_key=1)
def draft(
    *,
    url: Annotated[str, Parameter(help="The server's address.")],
    collect: Collect = False,
    study: StudyFile = STUDY,
) -> None:
    """Make the study on Prolific from the study file, or bring its draft up to date."""
    frozen, server, api = _ready_study(study, collect), server_address(url), Api()
    terms = frozen.prolific
    workspace = find_workspace(api, terms.workspace, frozen.bonus.currency)
    saved = save_draft(api, frozen, server, find_project(api, workspace, terms.project))
    say(
        f"Draft {saved['id']} is in workspace {workspace.title!r}, project {terms.project!r}, with "
        f"{terms.places:,} places at {frozen.money(terms.base_pay)}. Nothing is spent yet.\n"
        "With a paid session open on the server, preview the draft on Prolific. Then run "
        f"`assistant-study prolific publish{' --collect' if collect else ''}`."
    )


@prolific.command(sort_key=2)
def publish(
    *,
    url: Url,
    yes: Yes = False,
    wait: Wait = WAIT_SECONDS,
    collect: Collect = False,
    study: StudyFile = STUDY,
) -> None:
    """Show Prolific's price, and publish the draft once you confirm."""
    frozen, server, api = _ready_study(study, collect), server_address(url), Api()
    studies = our_studies(api, server)
    found, earlier = with_our_code(studies, frozen), [s for s in studies if s["status"] != DRAFT]
    if published := [each for each in found if each["status"] != DRAFT]:
        say(f"Study {published[0]['id']} is already published: {published[0]['status'].lower()}.")
        return
    if not found:
        raise StudyError("No draft has this study's link and codes. Run `prolific draft` first.")
    if len(found) > 1:
        raise StudyError("Several drafts have this study's link and codes. Delete all but one.")
    record = read_record(server)
    publishing.refuse_disagreement(frozen, found[0], earlier, record, server)
    publishing.show_offer(found[0], earlier)
    workspace = find_workspace(api, frozen.prolific.workspace, frozen.bonus.currency)
    project = frozen.prolific.project if is_ours(found[0], server) else None
    require_in_project(api, found[0], workspace, project)
    total = publishing.show_cost(api, frozen, found[0])
    workspace.require_funds(total)
    most = frozen.money(frozen.prolific.places * frozen.max_bonus)
    say(f"Bonuses come on top: at most {most}, before fee and tax.")
    publishing.say_how_entry_checks(api, record)
    confirm(f"Publish, and set {frozen.money(total)} aside?", already=yes)
    publishing.publish_once(api, found[0], wait)
    say(f"Published study {found[0]['id']}.")


@prolific.command(sort_key=3)
def status(*, url: Url, study: StudyFile = STUDY) -> None:
    """Set Prolific's counts beside ours, and note who is real and what has been paid."""
    api, ledger = Api(), open_ledger(url, PayFolders(study))
    evidence = Evidence(api, ledger)
    evidence.confirm_all()
    for each in evidence.matches:
        counts.show_study(ledger.record, evidence.studies[each.study], each)
    counts.show_our_side(ledger.record)
    counts.show_batches(ledger.record)
    raise_doubts(ledger.record, evidence.unshown())


@prolific.command(sort_key=4)
def pay(
    *,
    url: Url,
    only: str | None = None,
    on_top: bool = False,
    yes: Yes = False,
    wait: Wait = WAIT_SECONDS,
    out: Out = PAY,
    earlier: Earlier = (),
    nobody_paid: NobodyPaid = False,
    study: StudyFile = STUDY,
) -> None:
    """Show Prolific's price, and approve and pay whoever is due once you confirm.

    Parameters
    ----------
    only
        One person's Prolific ID, to try it on them first.
    on_top
        Also pay those for whom Prolific shows a bonus of another amount.
    """
    wanted_workspace, api = load_study(study).prolific.workspace, Api()
    ledger = open_ledger(url, PayFolders(study, out, earlier))
    evidence = Evidence(api, ledger)
    everyone_due = _due(ledger.record, evidence)
    due = everyone_due if only is None else [_one_of(everyone_due, only)]
    require_payments_known(ledger, due, nobody_paid=nobody_paid)
    evidence.confirm_all()
    held, unshown = paying.note_bonuses_paid_elsewhere(evidence, everyone_due), evidence.unshown()
    if on_top:
        held = {}
    further = held | dict.fromkeys(unshown, UNSHOWN) | _of_hidden_studies(api, ledger.record)
    write_review(out, ledger.record, evidence.matches, ledger.pay_folders.entries, further)
    if held:
        say(
            f"{len(held):,} already have another bonus on Prolific. To pay ours too, give --on-top."
        )
    if offer := quotes.offer_for(evidence, due, held):
        workspace = find_workspace(api, wanted_workspace, offer.currency)
        offer.show()
        workspace.require_funds(quotes.total_of(offer.bonuses))
        confirm(f"Spend {written(offer.total, offer.currency)}?", already=yes)
        paying.carry_out(evidence, offer, wait)
    else:
        say("Nobody is due who is not in a batch already.")
    write_overview(out, ledger.record)
    counts.show_batches(ledger.record)
    raise_doubts(ledger.record, unshown)


def _ready_study(path: Path, collect: bool) -> FrozenStage:
    frozen = load_stage(path, stage_of(collect))
    if not frozen.recruiter.hosts_advert:
        raise StudyError(f"{path} recruits with [{frozen.recruiter.name}], and not on Prolific.")
    refuse("The study is not ready for Prolific:", study_problems(frozen))
    return frozen


def _due(record: PaymentRecord, evidence: Evidence) -> list[Account]:
    listed = [person for name, person in record.people.items() if name in evidence.submissions]
    return [person for person in listed if record.is_due(person, must_be_listed=True)]


def _of_hidden_studies(api: Api, record: PaymentRecord) -> dict[str, str]:
    batched = record.holding(Purpose.BONUS)
    return {
        person.participant: HIDDEN
        for person in record.people_to_check
        if person.study in api.hidden_studies and person.participant not in batched
        if record.is_due(person, must_be_listed=False)
    }


def _one_of(due: list[Account], own_id: str) -> Account:
    for person in due:
        if person.id == own_id.strip().lower():
            return person
    raise StudyError(f"{own_id} is not due: that takes finishing here and submitting on Prolific.")
