"""How reports and exports name the code that made them."""

from functools import cache

from study_design import VERSION
from study_design.errors import listing
from study_design.release.layout import PROJECT, source_of
from study_design.release.record import RECORD, Release, digest, read_record, running_release


@cache
def code_version() -> str:
    """Such as 0.2.0+3fa9c1d2e4b5. Any edit changes the digits, and is named after them."""
    released = read_record(PROJECT / RECORD)
    if released is None:
        return f"{running_release().name} (from source, with no {RECORD})"
    found = Release(VERSION, {name: digest(source_of(name)) for name in released.program})
    edited = [name for name in found.digests if found.digests[name] != released.digests[name]]
    return f"{found.name} (edited: {listing(edited, 3)})" if edited else found.name
