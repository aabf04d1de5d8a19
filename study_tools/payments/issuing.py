"""Issuing batches as files. Each is recorded, then written, then announced, then marked."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import NamedTuple

from study_design.fieldwork.payment_record import (
    Account,
    Batch,
    PaymentRecord,
    Purpose,
    State,
    owed,
)
from study_design.formats.data_folder import as_csv
from study_design.money import NO_CURRENCY, as_promised, rounded, written
from study_tools.output import write_whole
from study_tools.payments.batch_files import NAME, batch_files
from study_tools.payments.due import Planned, plan
from study_tools.payments.ledger import Ledger, OvertakenError
from study_tools.payments.matching import Match
from study_tools.payments.overview import write_overview
from study_tools.terminal import say, show_table

ISSUED_EARLIER = "already-issued"


class Issued(NamedTuple):
    planned: Planned
    batch: Batch
    file: str


def issue(ledger: Ledger, out: Path, due: Sequence[Account], matches: Sequence[Match]) -> None:
    issued = []
    while plans := plan(ledger.record, due, matches):
        with suppress(OvertakenError):  # and the record has been read again
            for planned in plans:
                batch = ledger.add(
                    planned.purpose, State.RESERVED, planned.amounts, study=planned.study
                )
                issued.append(Issued(planned, batch, _write_batch(out, ledger.record, batch)))
    _announce(ledger, out, issued, due)


def _announce(ledger: Ledger, out: Path, issued: Sequence[Issued], due: Sequence[Account]) -> None:
    if issued:
        _show_costs([each.planned for each in issued])
        say(f"New in {out}:")
        for each in issued:
            say(f"  {each.file}: {_what_to_do(each.planned)}")
    elif due:
        say("Added nobody: everyone who is due is in an earlier batch.")
    else:
        say("Added nobody: nobody is due.")
    if restored := _restore_earlier(out, ledger.record):
        where = out / ISSUED_EARLIER
        say(f"Issued before, and now also in {where}: {', '.join(restored)}. Use none twice.")
    reserved = [batch for batch in ledger.record.batches if batch.state == State.RESERVED]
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


def _write_batch(folder: Path, record: PaymentRecord, batch: Batch) -> str:
    """Never writes over a file. Returns the new file's name."""
    suffix = ".txt" if batch.purpose == Purpose.APPROVE else ".csv"
    names = (f"{batch.name}{f' ({copy})' if copy > 1 else ''}{suffix}" for copy in count(1))
    name = next(name for name in names if not (folder / name).exists())
    write_whole(folder / name, _text(record, batch))
    return name


def _text(record: PaymentRecord, batch: Batch) -> str:
    people = [(record.people[participant], due) for participant, due in batch.amounts.items()]
    if batch.purpose == Purpose.APPROVE:
        return ",".join(person.id for person, _ in people) + "\n"
    if batch.purpose == Purpose.BONUS:
        return as_csv((person.id, bonus) for person, bonus in people)
    sheet: list[Sequence[object]] = [("id", "base_pay", "bonus", "total", "currency")]
    for person, total in people:
        session = record.sessions[person.session]
        base_pay = min(total, as_promised(session.base_pay, session.currency))
        bonus = person.bonus if total == owed(batch.purpose, session, person) else total - base_pay
        sheet.append((person.id, total - bonus, bonus, total, session.currency))
    return as_csv(sheet)


def _restore_earlier(folder: Path, record: PaymentRecord) -> list[str]:
    """Writes again each batch that was once a file, if the folder has no whole copy of it."""
    files, restored = batch_files(folder), []
    for batch in filter(lambda batch: batch.amounts, record.batches):
        ids = {record.people[participant].id.lower() for participant in batch.amounts}
        is_here = any(ids <= (file.lines or {}).keys() for file in files if file.is_of(batch.name))
        was_a_file = NAME.fullmatch(batch.name) and not (batch.reference or batch.is_by_hand)
        if was_a_file and not is_here:
            restored.append(_write_batch(folder / ISSUED_EARLIER, record, batch))
    return restored
