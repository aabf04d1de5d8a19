"""Overrides for oTree's own exports."""

import csv
import io
import json
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, TextIO

import otree.export
from otree import common2, settings
from otree.channels import consumers
from otree.common import get_models_module
from otree.models import Session
from otree.views import rest
from starlette.responses import Response

from assistant_study.patches.other_apps import OTHER_APPS
from assistant_study.patches.transactions import sql, sql_texts
from study_design.errors import StudyError, listing
from study_design.formats.data_folder import as_text
from study_design.launch.apps import APP

SESSIONS_IN_ORDER = "SELECT code FROM otree_session ORDER BY id"
WIDE_PLAYER = f"{APP}.1.player."

Sheet = list[list[object]]


def store_page_times_at_once() -> None:
    """Stock oTree keeps up to fifty in memory, and a restart loses them."""

    def store(row: Any) -> None:
        line = ",".join(map(str, vars(row).values())) + "\n"
        sql("INSERT INTO otree_pagetimebatch (text) VALUES (:line)", line=line)

    common2.write_row_to_page_buffer = store


def _change_our_sheets(change: Callable[[Sheet, str], Sheet]) -> None:
    """`change` is given the wide and per-app downloads, and our player columns' prefix."""
    app_rows, wide_rows = otree.export.get_rows_for_csv, otree.export.get_rows_for_wide_csv

    def changed_app_rows(app_name: str, session_code: str | None = None) -> Sheet:
        rows: Sheet = app_rows(app_name, session_code)
        return change(rows, "player.") if app_name == APP else rows

    def changed_wide_rows(session_code: str | None) -> Sheet:
        rows: Sheet = wide_rows(session_code)
        return change(rows, WIDE_PLAYER) if WIDE_PLAYER + "id_in_group" in rows[0] else rows

    otree.export.get_rows_for_csv = changed_app_rows
    otree.export.get_rows_for_wide_csv = changed_wide_rows


def spread_answers(field: str) -> None:
    """Replaces the player's JSON field by a column for each of its keys."""

    def spread(rows: Sheet, player: str) -> Sheet:
        place = rows[0].index(player + field)
        answers = [json.loads(str(row[place] or "{}")) for row in rows[1:]]
        names = list(dict.fromkeys(name for own in answers for name in own))
        rows[0][place : place + 1] = [player + name for name in names]
        for row, own in zip(rows[1:], answers, strict=True):
            row[place : place + 1] = [own.get(name) for name in names]
        return rows

    _change_our_sheets(spread)


def keep_formulas_as_text() -> None:
    """Keeps a spreadsheet from running the study's answers. Another app's stay as stored."""

    def guarded(rows: Sheet, player: str) -> Sheet:
        slot = rows[0].index(player + "id_in_group")
        for row in rows:
            if row[slot]:
                row[:] = [as_text(cell) if isinstance(cell, str) else cell for cell in row]
        return rows

    _change_our_sheets(guarded)


def hide_fields(hidden: Collection[str]) -> None:
    """Leaves the study's fields of these names out of oTree's downloads and its Data tab."""
    stock_fields = otree.export._get_table_fields

    def fields(model: Any, *arguments: Any, **options: Any) -> list[str]:
        names: list[str] = stock_fields(model, *arguments, **options)
        is_ours = model.get_folder_name() == APP
        return [name for name in names if not (is_ours and name in hidden)]

    otree.export._get_table_fields = fields


def tabulate_their_payoffs() -> None:
    """settings.py turns off `player.payoff`, which this study does not use and most apps do."""
    if OTHER_APPS:
        settings.AUTO_TABULATE_PAYOFFS = True
        hide_fields(["payoff"])  # in the study's rows, it would read as a bonus of zero


def list_only_participants(is_counted: Callable[[str], bool]) -> None:
    """Drops our rows whose `kind` does not count. The Data tab needs every row, so blanks them."""

    def counted(rows: Sheet, player: str) -> Sheet:
        header, *people = rows
        slot, kind = header.index(player + "id_in_group"), header.index(player + "kind")
        return [header, *(row for row in people if not row[slot] or is_counted(str(row[kind])))]

    def data_tab_rows(session: Any, app_name: str) -> Iterator[Sheet]:
        for table in stock_data_tab_rows(session, app_name):
            if app_name == APP:
                player_fields = next(otree.export.get_fields_for_data_tab(APP))
                kind = len(otree.export.DATA_TAB_FIXED_COLUMNS) + player_fields.index("kind")
                for row in table:
                    if not is_counted(row[kind]):
                        row[1:] = [""] * (len(row) - 1)
            yield table

    stock_data_tab_rows = otree.export.get_rows_for_data_tab_app
    otree.export.get_rows_for_data_tab_app = data_tab_rows
    _change_our_sheets(counted)


def align_wide_rows() -> None:
    """Stock oTree lists participants by id, beside their answers listed by session.

    The two orders part once a session grows after a later one was created.
    """
    wide_rows = otree.export.get_rows_for_wide_csv

    def aligned(session_code: str | None) -> Sheet:
        header, *rows = wide_rows(session_code)
        if rows:
            order = {code: place for place, code in enumerate(sql_texts(SESSIONS_IN_ORDER))}
            width = sum(name.startswith(("participant.", "session.")) for name in header)
            session = header.index("session.code")
            people = sorted((row[:width] for row in rows), key=lambda row: order[row[session]])
            for row, person in zip(rows, people, strict=True):
                row[:width] = person
        return [header, *rows]

    otree.export.get_rows_for_wide_csv = aligned


def load_players_lazily() -> None:
    """Stock oTree loads every slot with four joins before a custom export, and keeps each row."""
    stock_export = otree.export.custom_export_app

    def export(
        app_name: str,
        file: TextIO,
        session_code: str | None = None,
        function_name: str = "custom_export",
    ) -> None:
        functions = otree.export.get_custom_export_functions(app_name)
        if function_name not in functions:
            raise StudyError(
                f"{app_name} has no {function_name}. It has {listing(functions) or 'none'}."
            )
        if app_name != APP:
            stock_export(app_name, file, session_code, function_name)
            return
        model = get_models_module(APP).Player
        players = model.objects_filter().order_by(model.id)
        if session_code:
            players = players.filter(model.session_id == Session.objects_get(code=session_code).id)
        csv.writer(file).writerows(functions[function_name](players))

    otree.export.custom_export_app = consumers.custom_export_app = export


def replace_codes(stand_ins: Callable[[], Mapping[str, str]]) -> None:
    """A participant's code opens their pages, and can erase them, so no download may hold it.

    `stand_ins` maps the study's codes to what replaces them. It is the same in every download, so
    they can still be joined by that column. Another app's participants keep their codes.
    """
    stock_page_times, stock_details = otree.export.export_page_times, rest.RESTGetSessionInfo.post

    def replaced(rows: Sheet, column: str) -> Sheet:
        place, replacements = rows[0].index(column), stand_ins()
        for row in rows[1:]:
            row[place] = replacements.get(str(row[place]), row[place])
        return rows

    def page_times(file: TextIO) -> None:
        stock_page_times(stock := io.StringIO())
        rows: Sheet = [[*line.split(",")] for line in stock.getvalue().splitlines()]
        for row in replaced(rows, "participant_code"):
            file.write(",".join(map(str, row)) + "\n")

    def details(view: Any, **asked: Any) -> Response:
        reply: Response = stock_details(view, **asked)
        if reply.status_code != 200:
            return reply
        session, replacements = json.loads(reply.body), stand_ins()
        for person in session["participants"]:
            person["code"] = replacements.get(person["code"], person["code"])
        return Response(json.dumps(session))

    _change_our_sheets(lambda rows, _player: replaced(rows, "participant.code"))
    otree.export.export_page_times = page_times
    rest.RESTGetSessionInfo.post = rest.RESTGetSessionInfoLegacy.get = details
