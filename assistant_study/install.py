"""Every change to oTree, made when the app is imported, however the server was started.

The patches know no rule of the study. Here they are given those that they need.
"""

import sys
from pathlib import Path

from assistant_study.greeting import greet
from assistant_study.models import PRIVATE_FIELDS
from assistant_study.patches import (
    claim,
    gate,
    launch,
    live_pages,
    logins,
    other_apps,
    private_log,
    protocols,
    session_creation,
    session_removal,
    sockets,
    static_files,
    stock_exports,
    stock_forms,
    stock_templates,
    stock_views,
    transactions,
)
from assistant_study.routes import entry
from assistant_study.routes.addresses import ADDRESSES
from assistant_study.routes.admin_pages import StudyInAdmin
from assistant_study.storage import (
    creation,
    migrations,
    previews,
    records,
    removal,
    schema,
    sessions,
)
from study_design.errors import StudyError
from study_design.launch.apps import PAID_CONFIGS
from study_design.release.record import refuse_half_upgraded


def install() -> None:
    private_log.keep_ids_out_of_the_log()
    private_log.log_few_of_a_kind()
    protocols.parse_lines_without_backtracking()
    launch.require_login()
    logins.ignore_foreign_cookies()
    try:
        launch.require_pinned_otree()
        refuse_half_upgraded(Path.cwd())
        other_apps.refuse_mixed_sessions()
        launch.refuse_unsafe_start()
        session_removal.guard_reset(removal.refuse_with_paid_people)
        claim.claim_for_web_process(lambda: launch.stand_by(ADDRESSES, schema.refuse_unservable))
        migrations.upgrade_database()
    except StudyError as error:
        sys.exit(str(error))
    schema.refuse_missing_columns()
    schema.add_indexes()
    launch.replace_prodserver(greet, migrations.refuse_other_format)
    gate.replace_middleware(ADDRESSES)
    static_files.set_web_types()
    logins.end_logins_at_logout()
    logins.refuse_actions_without_login()
    transactions.let_readers_in()
    stock_exports.tabulate_their_payoffs()
    session_creation.replace_create_session(creation.create_session)
    session_creation.refuse_browser_bots()
    sockets.create_sessions_under_lock()
    sockets.read_on_own_connection()
    live_pages.run_live_methods_under_lock()
    session_removal.keep_sessions(removal.deleting)
    session_removal.keep_sessions_in_sight(removal.archiving)
    stock_exports.store_page_times_at_once()
    stock_exports.align_wide_rows()
    stock_exports.hide_fields(PRIVATE_FIELDS)
    stock_exports.list_only_participants(records.is_counted)
    stock_exports.spread_answers("answers")
    stock_exports.keep_formulas_as_text()
    stock_exports.load_players_lazily()
    stock_exports.replace_codes(records.pseudonyms_by_code)
    stock_views.read_data_tab_on_snapshot()
    stock_views.guard_start_links(entry.refusal_at_side_door)
    stock_views.withhold_start_links(previews.preview_codes)
    stock_views.refuse_to_advance()
    stock_views.send_to_report(sessions.is_paid)
    stock_views.answer_mistakes()
    stock_forms.redirect_failed_login()
    stock_forms.edit_only_labels()
    stock_forms.offer_working_configs(PAID_CONFIGS, creation.unsuited_configs)
    stock_forms.explain_invalid_orders()
    stock_templates.edit_admin_templates(StudyInAdmin)
