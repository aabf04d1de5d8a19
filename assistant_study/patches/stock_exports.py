"""Overrides for oTree's own exports."""

import csv
from collections.abc import Iterable
from typing import Any, TextIO

import otree.export
from otree import common2
from otree.channels import consumers
from otree.models import Session

from assistant_study.models import Player
from assistant_study.patches.database import sql
from study_design.data_folder.writing import as_text
from study_design.errors import StudyError, listing


def store_page_times_at_once() -> None:
    """Stock oTree keeps up to fifty in memory, and a restart loses them."""

    def store(row: Any) -> None:
        line = ",".join(map(str, vars(row).values())) + "\n"
        sql("INSERT INTO otree_pagetimebatch (text) VALUES (:line)", line=line)

    common2.write_row_to_page_buffer = store


def keep_formulas_as_text() -> None:
    def write(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
        safe = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
        csv.writer(file).writerows(safe)

    otree.export._export_csv = write


def load_players_lazily() -> None:
    """Stock oTree loads every slot with four joins before a custom export, and keeps each row."""

    def export(
        app_name: str,
        file: TextIO,
        session_code: str | None = None,
        function_name: str = "custom_export",
    ) -> None:
        functions = otree.export.get_custom_export_functions(Player.get_folder_name())
        if function_name not in functions:
            raise StudyError(f"function_name must be one of {listing(functions)}.")
        players = Player.objects_filter().order_by(Player.id)
        if session_code:
            players = players.filter(Player.session_id == Session.objects_get(code=session_code).id)
        otree.export._export_csv(file, functions[function_name](players))

    otree.export.custom_export_app = consumers.custom_export_app = export
