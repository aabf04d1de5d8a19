"""Where Prolific's API is, and the token that opens it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from urllib.parse import urlsplit

from study_design.errors import StudyError
from study_design.network import LOOPBACK

TOKEN = "PROLIFIC_API_TOKEN"
ADDRESS = "PROLIFIC_API_URL"
REAL_ADDRESS = "https://api.prolific.com/api/v1"


@dataclass(frozen=True)
class Access:
    address: str
    token: str = field(repr=False)

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Token {self.token}"}

    @property
    def mark(self) -> str:
        return sha256(self.token.encode()).hexdigest()[:6]

    @property
    def is_local(self) -> bool:
        return urlsplit(self.address).hostname in LOOPBACK


def access_in(environment: Mapping[str, str]) -> Access | None:
    """No message quotes the token, so one that a library would quote is refused here."""
    token = environment.get(TOKEN, "").strip()
    if not token:
        return None
    if not re.fullmatch(r"[\w.~+/=-]+", token, re.ASCII):
        raise StudyError(f"{TOKEN} holds spaces, quotes or other characters that no token has.")
    access = Access((environment.get(ADDRESS) or REAL_ADDRESS).rstrip("/"), token)
    if not (access.address.startswith("https://") or access.is_local):
        raise StudyError(f"{ADDRESS} must start with https://, so that the token is not exposed.")
    return access
