"""`payments`."""

import csv
import io
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path

from study_design.data_folder.writing import as_text
from study_design.declaration.study_file import load_study
from study_design.pay.bonus import max_bonus
from study_design.pay.money import rounded, written
from study_design.people import Status
from study_tools.options import STUDY, Out, StudyFile
from study_tools.output import write_whole
from study_tools.payments.accounts import Account, read_accounts, read_submissions
from study_tools.payments.batches import APPROVALS, BONUSES, Batches
from study_tools.payments.reconcile import reconcile
from study_tools.terminal import say, show_table


def payments(
    file: Path, /, *, out: Out, prolific: Path | None = None, study: StudyFile = STUDY
) -> None:
    """Everything is read and checked before anything is written.

    Parameters
    ----------
    file
        payments.csv, from `export --payments` or the admin.
    prolific
        Prolific's demographic export, to check each person's status there.
    """
    declared = load_study(study)
    currency, fee = declared.bonus.currency, declared.prolific.fee
    accounts = read_accounts(file, currency, max_bonus(declared.bonus, declared.task.profiles))
    submissions = read_submissions(prolific) if prolific else None
    approvals, bonuses = Batches(out, APPROVALS), Batches(out, BONUSES)
    due, reasons = reconcile(accounts, submissions)
    # Someone paid from an earlier Prolific study, such as the pilot, is not in this one's export.
    for person in bonuses.holding.keys() - (submissions or {}).keys():
        reasons.pop(person, None)

    if submissions is not None or not (out / "review.csv").exists():
        write_whole(
            out / "review.csv", _review(reasons, accounts, submissions or {}, bonuses.holding)
        )
    unapproved = approvals.add({person: person for person in due})
    owed = bonuses.add({p: f"{p},{accounts[p].bonus:f}" for p in due if accounts[p].bonus})
    names = sorted({*unapproved.values(), *owed.values()})

    total = rounded(sum((accounts[person].bonus for person in owed), Decimal(0)), currency)
    charge = rounded(total * fee, currency)
    amounts = {
        f"Bonuses ({len(owed):,})": total,
        f"Prolific's fee, about {fee:.1%}": charge,
        "Total": total + charge,
    }
    rows = [(name, written(amount, currency)) for name, amount in amounts.items()]
    show_table(["New in this run", currency], rows)
    finished = sum(account.status == Status.FINISHED for account in accounts.values())
    say(f"{finished:,} of the {len(accounts):,} people in {file} finished.")
    if names:
        say(f"Added {len(unapproved):,} to approve and {len(owed):,} to pay, in {out}.")
        say(f"Paste each of these into Prolific once: {', '.join(names)}")
    else:
        say("Added nobody: everyone who is due is in an earlier batch.")
    if submissions is None:
        say("Without --prolific, nobody was checked against Prolific's own records.")
    else:
        say(f"{len(reasons):,} to review by hand, in {out / 'review.csv'}.")
    if overlooked := approvals.unannounced + bonuses.unannounced:
        say(f"An interrupted run left {', '.join(overlooked)}. Paste any that you have not yet.")
    approvals.note_announced()
    bonuses.note_announced()


def _review(
    reasons: Mapping[str, str],
    accounts: Mapping[str, Account],
    submissions: Mapping[str, str],
    batched: Mapping[str, str],
) -> str:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(["prolific_id", "reason", "status", "prolific_status", "bonus", "in_batch"])
    for person, reason in reasons.items():
        status, bonus = accounts.get(person, ("", ""))
        there, batch = submissions.get(person), batched.get(person)
        rows.writerow([person, reason, as_text(status), there, bonus, batch])
    return text.getvalue()
