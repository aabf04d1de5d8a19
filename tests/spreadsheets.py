"""One table, saved in each way that people really save tables."""

import re
import zipfile

import openpyxl

from tests.studies import write_rows

DECIMAL = re.compile(r"\d+\.\d+")


def each_cell(rows, change):
    return [[change(str(cell)) for cell in row] for row in rows]


def european(rows):
    return each_cell(rows, lambda cell: cell.replace(".", ",") if DECIMAL.fullmatch(cell) else cell)


def titled(rows):
    padding = [""] * (len(rows[0]) - 1)
    return [["Größe; gender, age and score, Status", *padding], [], *rows]


def workbook(path, rows):
    def typed(cell):
        return float(cell) if re.fullmatch(r"\d{1,9}(\.\d+)?", cell) else cell or None

    book = openpyxl.Workbook()
    book.active.append(["Notes on a sheet of their own"])
    sheet = book.create_sheet()
    for row in each_cell(rows, typed):
        sheet.append(row)
    book.save(path.with_suffix(".xlsx"))
    return path.with_suffix(".xlsx")


def rewrite_sheet(path, changes, sheet=1):
    part = f"xl/worksheets/sheet{sheet}.xml"
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    xml = parts[part].replace("<v />", "<v></v>").replace("<v/>", "<v></v>")
    for old, new in changes.items():
        assert old in xml
        xml = xml.replace(old, new)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | {part: xml}).items():
            archive.writestr(name, content)


FORMS = {
    "semicolons and decimal commas": lambda p, r: write_rows(p, european(r), delimiter=";"),
    "quoted decimal commas": lambda p, r: write_rows(p, european(r)),
    "tabs": lambda p, r: write_rows(p.with_suffix(".tsv"), r, delimiter="\t"),
    "a byte-order mark": lambda p, r: write_rows(p, r, encoding="utf-8-sig"),
    "UTF-16": lambda p, r: write_rows(p, r, encoding="utf-16", delimiter="\t"),
    "Windows-1252": lambda p, r: write_rows(p, titled(r), encoding="cp1252", delimiter=";"),
    "old Mac line ends": lambda p, r: write_rows(p, r, lineterminator="\r"),
    "every field quoted": lambda p, r: write_rows(p, r, quoting=1),
    "headers as words": lambda p, r: write_rows(p, [[h.replace("_", " ") for h in r[0]], *r[1:]]),
    "capitals": lambda p, r: write_rows(p, each_cell(r, str.upper)),
    "stray spaces": lambda p, r: write_rows(p, each_cell(r, " {}\N{NO-BREAK SPACE}".format)),
    "a title": lambda p, r: write_rows(p, titled(r)),
    "empty rows": lambda p, r: write_rows(p, [[], r[0], [""] * len(r[0]), *r[1:], [], [" "]]),
    "an empty last column": lambda p, r: write_rows(p, [[*row, ""] for row in r]),
    "other column order": lambda p, r: write_rows(p, [row[::-1] for row in r]),
    "xlsx": workbook,
    "xlsx with a title": lambda p, r: workbook(p, titled(r)),
}
