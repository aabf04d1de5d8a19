"""`settle`."""

from study_design.errors import StudyError, listing
from study_design.fieldwork.payment_record import MEANINGS, State
from study_tools.options import STUDY, StudyFile, Url
from study_tools.payments.pay_folder import PayFolders
from study_tools.payments.taking_in import open_ledger
from study_tools.terminal import say, show_table


def settle(
    batch: str, /, *, url: Url, paid: bool = False, unpaid: bool = False, study: StudyFile = STUDY
) -> None:
    """
    Parameters
    ----------
    batch
        Its name, such as bonus-003. With neither --paid nor --unpaid, its people are listed.
    paid
        You have seen that its people were paid.
    unpaid
        You have seen that an uncertain batch was not paid. The next run pays them.
    """
    if paid and unpaid:
        raise StudyError("Give --paid or --unpaid, not both.")
    ledger = open_ledger(url, PayFolders(study))
    batches = {each.name: each for each in ledger.record.batches}
    name = batch.lower().partition(".")[0]
    if unpaid and (
        rows := [e for e in ledger.pay_folders.unnamed(ledger.record) if e.name == name]
    ):
        ledger.pay_folders.account_for(rows[0])
        say(f"{name} is noted as having paid nobody here.")
        return
    if (chosen := batches.get(name)) is None:
        raise StudyError(f"The record has no batch {batch}. It has {listing(batches) or 'none'}.")
    if paid or unpaid:
        ledger.set_state(chosen, State.PAID if paid else State.UNPAID)
    else:
        people = ledger.record.people
        show_table(["Id", "Amount"], [(people[p].id, due) for p, due in chosen.amounts.items()])
    say(f"{chosen.name}: {MEANINGS[chosen.state]}.")
