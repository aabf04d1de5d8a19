"""Issuing batches as files. Each is recorded, then written, then announced, then marked."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from study_design.fieldwork.payment_record import Account, Batch, Purpose, State
from study_design.money import NO_CURRENCY, rounded, written
from study_tools.payments.due import Planned, plan
from study_tools.payments.ledger import Ledger, OvertakenError
from study_tools.payments.matching import Match
from study_tools.payments.overview import write_overview
from study_tools.payments.writing import ISSUED_EARLIER, restore_earlier, write_batch
from study_tools.terminal import say, show_table


class Issued(NamedTuple):
    planned: Planned
    batch: Batch
    file: str


def issue(
    ledger: Ledger, out: Path, due: Sequence[Account], matches: Sequence[Match]
) -> list[Issued]:
    issued = []
    while plans := plan(ledger.record, due, matches):
        with suppress(OvertakenError):  # and the record has been read again
            for planned in plans:
                batch = ledger.add(
                    planned.purpose, State.RESERVED, planned.amounts, study=planned.study
                )
                issued.append(Issued(planned, batch, write_batch(out, ledger.record, batch)))
    return issued


def announce(ledger: Ledger, out: Path, issued: Sequence[Issued], due: Sequence[Account]) -> None:
    if issued:
        _show_costs([each.planned for each in issued])
        say(f"New in {out}:")
        for each in issued:
            say(f"  {each.file}: {_what_to_do(each.planned)}")
    else:
        say(
            "Added nobody: "
            + ("everyone who is due is in an earlier batch." if due else "nobody is due.")
        )
    if restored := restore_earlier(out, ledger.record):
        where = out / ISSUED_EARLIER
        say(f"Issued before, and now also in {where}: {', '.join(restored)}. Use none twice.")
    batches = ledger.record.batches
    reserved = [batch for batch in batches if batch.state == State.RESERVED]
    ours = {each.batch.name for each in issued}
    if others := [batch.name for batch in reserved if batch.name not in ours]:
        say(
            f"A run that was interrupted, or is still going, made {', '.join(others)}. "
            "Use each only if nobody has yet."
        )
    for batch in reserved:
        ledger.set_state(batch, State.ISSUED)
    write_overview(out, ledger.record)


def _what_to_do(planned: Planned) -> str:
    people, session = f"{len(planned.amounts):,}", f"session {planned.session.code}"
    if planned.purpose == Purpose.SHEET:
        return f"{people} who finished {session}. Pay or credit each once."
    study = (
        f"Prolific study {planned.study}" if planned.study else f"the Prolific study of {session}"
    )
    if planned.purpose == Purpose.APPROVE:
        return f"{people} to approve. Paste it into the bulk approval of {study}."
    return f"{people} to pay. Paste it once into the bulk bonus payment of {study}."


def _show_costs(plans: Sequence[Planned]) -> None:
    by_currency = defaultdict(list)
    for planned in plans:
        if planned.purpose != Purpose.APPROVE and planned.session.currency != NO_CURRENCY:
            by_currency[planned.session.currency].append(planned)
    for currency, own in by_currency.items():
        people = sum(len(planned.amounts) for planned in own)
        total = sum((planned.total for planned in own), Decimal(0))
        fee = rounded(sum((p.total * p.session.fee for p in own), Decimal(0)), currency)
        amounts = {f"Payments ({people:,})": total}
        if fee:
            amounts |= {"Prolific's fee, about": fee, "Total": total + fee}
        rows = [(name, written(amount, currency)) for name, amount in amounts.items()]
        show_table(["New in this run", currency], rows)
