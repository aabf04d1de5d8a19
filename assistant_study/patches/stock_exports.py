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
from assistant_study.patches.transactions import sql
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


def change_our_sheets(change: Callable[[Sheet, str], Sheet]) -> None:
    """In the wide and per-app downloads. `change` is told how our player's columns begin."""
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
    """A column for each key of the player's JSON field, in its place."""

    def spread(rows: Sheet, player: str) -> Sheet:
        place = rows[0].index(player + field)
        answers = [json.loads(str(row[place] or "{}")) for row in rows[1:]]
        names = list(dict.fromkeys(name for own in answers for name in own))
        rows[0][place : place + 1] = [player + name for name in names]
        for row, own in zip(rows[1:], answers, strict=True):
            row[place : place + 1] = [own.get(name) for name in names]
        return rows

    change_our_sheets(spread)


def keep_formulas_as_text() -> None:
    """In this study's rows. Another app's come out as they were stored."""

    def guarded(rows: Sheet, player: str) -> Sheet:
        slot = rows[0].index(player + "id_in_group")
        for row in rows:
            if row[slot]:
                row[:] = [as_text(cell) if isinstance(cell, str) else cell for cell in row]
        return rows

    change_our_sheets(guarded)


def hide_private_fields(private: Collection[str]) -> None:
    """From the wide and per-app downloads and the Data tab, which show a person's answers."""
    stock_fields = otree.export._get_table_fields

    def fields(model: Any, *arguments: Any, **options: Any) -> list[str]:
        names: list[str] = stock_fields(model, *arguments, **options)
        is_ours = model.get_folder_name() == APP
        return [name for name in names if not (is_ours and name in private)]

    otree.export._get_table_fields = fields


def list_only_participants(is_counted: Callable[[str], bool]) -> None:
    """Of this study's rows, those whose `kind` counts. The Data tab needs a row for every slot."""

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
    change_our_sheets(counted)


def align_wide_rows() -> None:
    """Stock oTree lists participants by id, beside their answers listed by session.

    The two orders part once a session grows after a later one was created.
    """
    wide_rows = otree.export.get_rows_for_wide_csv

    def aligned(session_code: str | None) -> Sheet:
        header, *rows = wide_rows(session_code)
        if rows:
            order = {code: place for place, [code] in enumerate(sql(SESSIONS_IN_ORDER))}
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


# By the code of each of the study's slots. Another app's participants keep theirs.
StandIns = Callable[[], Mapping[str, str]]


def replace_codes(stand_ins: StandIns) -> None:
    """The same stand-in goes in every download, so they can still be joined by that column."""
    _in_sheets(stand_ins)
    _in_page_times(stand_ins)
    _in_session_details(stand_ins)


def _replace(rows: Sheet, column: str, stand_ins: Mapping[str, str]) -> Sheet:
    place = rows[0].index(column)
    for row in rows[1:]:
        row[place] = stand_ins.get(str(row[place]), row[place])
    return rows


def _in_sheets(stand_ins: StandIns) -> None:
    change_our_sheets(lambda rows, _player: _replace(rows, "participant.code", stand_ins()))


def _in_page_times(stand_ins: StandIns) -> None:
    stock_export = otree.export.export_page_times

    def export(file: TextIO) -> None:
        stock_export(stock := io.StringIO())
        rows: Sheet = [[*line.split(",")] for line in stock.getvalue().splitlines()]
        for row in _replace(rows, "participant_code", stand_ins()):
            file.write(",".join(map(str, row)) + "\n")

    otree.export.export_page_times = export


def _in_session_details(stand_ins: StandIns) -> None:
    stock_details = rest.RESTGetSessionInfo.post

    def details(view: Any, **asked: Any) -> Response:
        reply: Response = stock_details(view, **asked)
        if reply.status_code != 200:
            return reply
        session, replacements = json.loads(reply.body), stand_ins()
        for person in session["participants"]:
            person["code"] = replacements.get(person["code"], person["code"])
        return Response(json.dumps(session))

    rest.RESTGetSessionInfo.post = rest.RESTGetSessionInfoLegacy.get = details


def tabulate_their_payoffs() -> None:
    """settings.py turns off `player.payoff`, which this study does not use and most apps do."""
    if not OTHER_APPS:
        return
    settings.AUTO_TABULATE_PAYOFFS = True
    stock_fields = otree.export._get_table_fields

    def fields(model: Any, *arguments: Any, **options: Any) -> list[str]:
        names: list[str] = stock_fields(model, *arguments, **options)
        if model.get_folder_name() == APP:  # where it would read as a bonus of zero
            return [name for name in names if name != "payoff"]
        return names

    otree.export._get_table_fields = fields
