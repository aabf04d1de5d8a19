"""The routes that this study adds to oTree's."""

from starlette.routing import Route

from assistant_study.server import downloads, entry, fieldwork, guesses
from study_design.prolific import ENTRY_PATH

ROUTES = [
    Route("/guess/{code}", guesses.save_guess, methods=["POST"]),
    Route(ENTRY_PATH, entry.enter, methods=["GET", "POST"]),
    Route("/practice", entry.practise),
    Route("/download/data.zip", downloads.data_folder),
    Route("/download/payments.csv", downloads.payment_file),
    Route("/fieldwork/{code}/entry", fieldwork.SetEntry),
    Route("/fieldwork/{code}/places", fieldwork.SetPlaces),
    Route("/fieldwork/{code}/preview", fieldwork.Preview),
    Route("/fieldwork/{code}/person", fieldwork.LookUp),
    Route("/fieldwork/{code}/withdraw", fieldwork.Withdraw),
]
