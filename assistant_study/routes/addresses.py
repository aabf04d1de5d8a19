"""The routes that this study adds to oTree's."""

from starlette.routing import Route

from assistant_study.patches.gate import Addresses
from assistant_study.routes import admin_actions, downloads, entry, guesses, links, second_tab
from assistant_study.screens.trouble import trouble_page
from study_design.prolific import ENTRY_PATH

ROUTES = [
    Route("/guess/{code}", guesses.save_guess, methods=["POST"]),
    Route(ENTRY_PATH, entry.enter, methods=["GET", "POST"]),
    Route("/stands/{code}/{subject}", second_tab.say_what_stands),
    Route("/withdraw/{code}", second_tab.withdraw, methods=["GET", "POST"]),
    Route("/practice", entry.practise),
    Route("/download/data.zip", downloads.data_folder),
    Route("/download/payments.csv", downloads.payment_file),
    Route("/fieldwork/{code}/entry", admin_actions.SetEntry),
    Route("/fieldwork/{code}/places", admin_actions.SetPlaces),
    Route("/fieldwork/{code}/preview", admin_actions.Preview),
    Route("/fieldwork/{code}/person", admin_actions.LookUp),
    Route("/fieldwork/{code}/person/{pseudonym}", admin_actions.Person, methods=["GET"]),
    Route("/fieldwork/{code}/withdraw", admin_actions.Withdraw),
]
ADDRESSES = Addresses(
    ROUTES, read_aside=("/download/",), mended=links.mended, trouble_page=trouble_page
)
