"""Every change to oTree 6.0.15, made when the app is imported, however the server was started."""

import sys

import otree

from assistant_study.patches import database, gate, launch, sockets, stock_exports, stock_views
from assistant_study.routes.addresses import ROUTES
from assistant_study.storage import creation, schema
from study_design.errors import StudyError

OTREE_VERSION = "6.0.15"


def install() -> None:
    try:
        if otree.__version__ != OTREE_VERSION:
            raise StudyError(f"This study needs oTree {OTREE_VERSION}, not {otree.__version__}.")
        launch.refuse_unsafe_start()
        launch.require_login()
        launch.replace_prodserver()
        database.claim_for_web_process()
        schema.check_format()
    except StudyError as error:
        sys.exit(str(error))
    gate.replace_middleware(ROUTES)
    database.let_readers_in()
    schema.add_indexes()
    creation.replace_create_session()
    sockets.create_sessions_in_turn()
    sockets.read_on_own_connection()
    sockets.keep_paid_sessions()
    stock_exports.store_page_times_at_once()
    stock_exports.keep_formulas_as_text()
    stock_exports.load_players_lazily()
    stock_views.keep_data_tab_aside()
    stock_views.close_side_doors()
    stock_views.refuse_to_advance()
    stock_views.send_to_report()
    stock_views.answer_mistakes()
