"""How reading test-takers scales: `python -m benchmarks.reading`."""

import tempfile
import time
from contextlib import nullcontext, suppress
from pathlib import Path

from study_design.errors import StudyError
from tests.spreadsheets import workbook
from tests.studies import FIELDS, built, made_up_takers, write_rows


def seconds(folder: Path, save, rows: int) -> float:
    file = save(folder / "takers.csv", [FIELDS, *made_up_takers(rows)])
    (folder / "study.toml").write_text(f'[population]\nfile = "{file.name}"')
    start = time.perf_counter()
    with suppress(StudyError) if rows > 1_000_000 else nullcontext():
        built(folder / "study.toml")
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for name, save, rows in (("CSV", write_rows, 100_000), ("xlsx", workbook, 20_000)):
            few, many = (seconds(Path(temporary), save, n) for n in (rows, 10 * rows))
            print(f"{name}, {rows:,} rows: {few:.1f} s. Ten times as many: {many:.1f} s")
        print(f"Refusing 1,100,000 rows: {seconds(Path(temporary), write_rows, 1_100_000):.2f} s")
