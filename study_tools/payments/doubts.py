"""The batches that may be unpaid, which fail a run until someone settles them."""

from collections import Counter
from collections.abc import Collection

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import (
    EARNINGS,
    MEANINGS,
    UNCLEAR,
    PaymentRecord,
    Purpose,
    State,
)

UNCERTAIN = (
    "Nothing will send these again by itself. `assistant-study settle NAME --url URL` lists a "
    "batch's people. Look them up on Prolific, and run it again with --paid or --unpaid."
)
UNDATED = (
    "The pay folder has a line for each of these, which may have been for an earlier study or "
    "attempt. `assistant-study settle NAME --url URL` lists a batch's people. Run it again with "
    "--paid, or with --unpaid to let the next run pay them."
)
UNPASTED = "`prolific pay` lists them in review.csv. If their lines were never pasted, paste those."


def raise_doubts(record: PaymentRecord, unshown: Collection[str] = ()) -> None:
    """Fails the run while anyone in a batch may be unpaid, so that nobody overlooks it.

    `unshown` are the participants in a batch for whom Prolific shows no bonus.
    """
    batch_of = record.holding(Purpose.BONUS)
    missing = Counter(batch_of[participant].name for participant in unshown)
    doubts, advice = [], set()
    for batch in record.batches:
        if batch.purpose in EARNINGS and batch.state == State.UNCERTAIN:
            trouble = f", of study {batch.study}" if batch.study else ""
            advice.add(UNDATED if UNCLEAR in batch.name else UNCERTAIN)
        elif unseen := missing[batch.name]:
            trouble = f", {MEANINGS[batch.state]}, but Prolific shows no bonus for {unseen:,}"
            advice.add(UNCERTAIN if batch.state == State.SENT else UNPASTED)
        else:
            continue
        doubts.append(f"- {batch.name}: {len(batch.amounts):,} people{trouble}")
    if doubts:
        lines = ["These may or may not have been paid:", *doubts, *sorted(advice)]
        raise StudyError("\n".join(lines))
