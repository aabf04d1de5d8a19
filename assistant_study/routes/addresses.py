"""The routes that this study adds to oTree's, and the page that a mangled address means."""

import re

from starlette.routing import Route

from assistant_study.models import C
from assistant_study.patches.gate import Addresses
from assistant_study.routes import (
    admin_actions,
    downloads,
    entry,
    guesses,
    lab_computer,
    second_tab,
)
from assistant_study.routes.downloads import record_route
from assistant_study.screens.page import for_script
from assistant_study.screens.trouble import trouble_page
from assistant_study.storage.batches import set_state
from assistant_study.storage.payment_record import note_payments_known, record_batch
from assistant_study.storage.verification import set_mark, store_verdicts
from study_design.fieldwork.payment_record import KnownSessions, Mark, NewBatch, NewState, Verdicts
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH
from study_design.fieldwork.test_stage_files import ANSWERS, TAKERS, answers_csv, takers_csv

ENTRY = re.compile(rf"/+{ENTRY_PATH.lstrip('/')}(?![\w-])", re.IGNORECASE)
PAGE = re.compile(rf"/p/\w+/{C.NAME_IN_URL}/\w+/\d+", re.ASCII)


def repair_address(path: str, query: str) -> tuple[str, str]:
    """The study link's parameters are read from the address as it was sent, by the recruiter."""
    if ENTRY.match(path):
        return ENTRY_PATH, ""
    if page := PAGE.match(path):
        return page[0], ""
    return path, query


ROUTES = [
    Route("/guess/{code}", guesses.save_guess, methods=["GET", "POST"]),
    Route(ENTRY_PATH, for_script(entry.enter), methods=["GET", "POST"]),
    Route("/stands/{code}/{subject}", second_tab.show_conflict),
    Route("/withdraw/{code}", for_script(second_tab.withdraw), methods=["GET", "POST"]),
    Route("/clear", for_script(lab_computer.clear), methods=["POST"]),
    Route("/practice", entry.practice_link),
    Route("/download/data.zip", downloads.data_folder),
    Route(f"/download/{TAKERS}", downloads.of_test_stage(TAKERS, takers_csv)),
    Route(f"/download/{ANSWERS}", downloads.of_test_stage(ANSWERS, answers_csv)),
    Route("/download/payments.csv", downloads.payment_file),
    Route("/download/record.json", downloads.record),
    Route("/record/batch", record_route(NewBatch, record_batch), methods=["POST"]),
    Route("/record/state", record_route(NewState, set_state), methods=["POST"]),
    Route("/record/verdicts", record_route(Verdicts, store_verdicts), methods=["POST"]),
    Route("/record/mark", record_route(Mark, set_mark), methods=["POST"]),
    Route("/record/known", record_route(KnownSessions, note_payments_known), methods=["POST"]),
    Route("/fieldwork/{code}/codes", admin_actions.LabCodes),
    Route("/fieldwork/{code}/entry", admin_actions.SetEntry),
    Route("/fieldwork/{code}/places", admin_actions.SetPlaces),
    Route("/fieldwork/{code}/preview", admin_actions.Preview),
    Route("/fieldwork/{code}/person", admin_actions.LookUp),
    Route("/fieldwork/{code}/person/{pseudonym}", admin_actions.PersonPage, methods=["GET"]),
    Route("/fieldwork/{code}/mark", admin_actions.SetMark),
    Route("/fieldwork/{code}/withdraw", admin_actions.Withdraw),
]
ADDRESSES = Addresses(
    ROUTES,
    slow_reads=("/download/",),
    mended=repair_address,
    prepare=entry.check_newcomer,
    trouble_page=trouble_page,
)
