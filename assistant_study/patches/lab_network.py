"""A lab's server, which the admin uses from the laptop itself, and participants by plain HTTP.

Others on the network can read plain HTTP, and stock oTree would take the password over it.
"""

import os
from urllib.parse import urlsplit

from starlette.types import Scope

from assistant_study.patches import mode
from study_design.launch.server_settings import LAB_ADDRESS, NETWORK_ADMIN, is_for_a_lab
from study_design.network import EVERY_INTERFACE, LOOPBACK, reached_at

IS_LAB = mode.SERVING and is_for_a_lab(os.environ, mode.STUDY_FILE)
KEEPS_ADMIN_AT_HOME = IS_LAB and os.environ.get(NETWORK_ADMIN) != "1"
ENCRYPTED = ("https", "wss")


def believed_routers() -> str:
    """Whose X-Forwarded headers count. A laptop has no router, unless one runs on it."""
    return "127.0.0.1" if KEEPS_ADMIN_AT_HOME and not os.environ.get("DATABASE_URL") else "*"


def may_be_admin(scope: Scope) -> bool:
    """Whether the password, the REST key or a login would count from where this request came."""
    if not KEEPS_ADMIN_AT_HOME or scope["scheme"] in ENCRYPTED:
        return True
    own = {"127.0.0.1"}
    if mode.address()[0] not in EVERY_INTERFACE:  # then the laptop has only that way to itself
        own.add(scope["server"][0])
    return bool(scope["client"]) and scope["client"][0] in own


def admins_origin(port: int) -> str:
    host = mode.address()[0]
    return f"http://{'127.0.0.1' if host in EVERY_INTERFACE else host}:{port}"


def why_not_admin(scope: Scope) -> str:
    return (
        "In a lab, the admin opens only on the computer that runs the server, at "
        f"{admins_origin(scope['server'][1])}, since others on the network could read the "
        f"password. To allow it from any computer, start the server with {NETWORK_ADMIN}=1."
    )


def for_participants(origin: str) -> str:
    """The admin's own address for the laptop would lead every other computer to itself."""
    parts = urlsplit(origin)
    if not (IS_LAB and parts.scheme == "http" and parts.hostname in (*LOOPBACK, *EVERY_INTERFACE)):
        return origin
    host = os.environ.get(LAB_ADDRESS) or reached_at(mode.address()[0])
    return f"http://{host}:{parts.port or 80}"
