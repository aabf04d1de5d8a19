"""Writing a packet over an earlier one, without losing what someone has edited."""

import hashlib
import itertools
from collections.abc import Iterable, Mapping
from pathlib import Path

from study_design.errors import StudyError, in_words, listing
from study_tools.output import write_files, write_whole
from study_tools.terminal import say

BYLINE = b"Made by assistant-study"  # in base.html


def replace_packet(record: Path, made: Mapping[str, str], outdated: Iterable[str]) -> None:
    """`record` lies in the packet's folder, and has the digest of each file as it was last made.

    `outdated` names the files that an earlier packet may have had, and this one has not.
    """
    folder = record.parent
    lines = record.read_text("utf-8", "replace").splitlines() if record.exists() else []
    earlier = {name: digest for digest, _, name in (line.partition("  ") for line in lines)}
    digests = {name: _digest(text.encode()) for name, text in made.items()}
    found = {
        name: _digest((folder / name).read_bytes())
        for name in [*made, *outdated]
        if (folder / name).exists()
    }
    untouched = [name for name in found if found[name] in (earlier.get(name), digests.get(name))]
    changed = [name for name in found if name not in untouched]
    edited = [name for name in changed if name in earlier or _has_byline(folder / name)]
    if taken := [name for name in changed if name in made and name not in edited]:
        raise StudyError(f"{folder} has its own {listing(taken)}. Give --out another folder.")
    kept = [name for name in edited if name in made and digests[name] == earlier.get(name)]
    _set_aside(folder, [name for name in edited if name not in kept])
    for name in set(untouched) - set(made):
        (folder / name).unlink()
        say(f"Removed {name}, which is no part of this study's packet.")
    written = {name: text for name, text in made.items() if name not in kept}
    write_files(folder, written)
    write_whole(record, "".join(f"{digest}  {name}\n" for name, digest in digests.items()))
    if written:
        say(f"Wrote {in_words(written)} to {folder}")
    if kept:
        say(f"Kept your edited {in_words(kept)}, since the study gives nothing new to put there.")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _has_byline(file: Path) -> bool:
    """Recognise our file when the record is lost. The codebook's CSV goes by its page."""
    page = file.with_suffix(".html")
    return page.is_file() and BYLINE in page.read_bytes()


def _set_aside(folder: Path, names: list[str]) -> None:
    if not names:
        return
    places = (folder / f"earlier-packet-{number}" for number in itertools.count(1))
    aside = next(place for place in places if not place.exists())
    aside.mkdir()
    for name in names:
        (folder / name).rename(aside / name)
    say(
        f"Moved the earlier {in_words(names)} to {aside}, to keep any edits of yours. "
        "The new packet does not have them."
    )
