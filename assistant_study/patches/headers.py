"""The headers that keep pages out of caches and frames, and cookies off plain HTTP."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import Scope

from assistant_study.patches import other_apps

PRIVATE = {
    "cache-control": "no-store",  # so Back asks the server which page is right
    "referrer-policy": "no-referrer",  # a page's address is the key to a person's record
    "x-content-type-options": "nosniff",
}
# oTree's split screen frames this server's own pages.
UNFRAMED = "frame-ancestors 'self'; base-uri 'none'; object-src 'none'"
# oTree's admin has inline scripts. Safari does not count sockets as 'self'.
OWN_CONTENT = "default-src 'self' 'unsafe-inline' data: blob:; connect-src 'self' ws: wss:"
# Another app's admin report may load its charts from anywhere.
CONTENT_POLICY = UNFRAMED if other_apps.OTHER_APPS else f"{OWN_CONTENT}; {UNFRAMED}"
YEAR_SECONDS = 365 * 24 * 3600


def with_security_headers(reply: Headers, scope: Scope) -> MutableHeaders:
    """A reply's own headers come first. Another app's pages may be framed, as MTurk does."""
    path = scope["path"]
    wanted = {} if other_apps.is_their_page(path) else dict(PRIVATE)
    if not other_apps.may_be_theirs(path):
        wanted |= {"x-frame-options": "SAMEORIGIN", "content-security-policy": CONTENT_POLICY}
    raw = list(reply.raw)
    if scope["scheme"] == "https":
        wanted["strict-transport-security"] = f"max-age={YEAR_SECONDS}"
        raw = [
            (name, value + b"; secure" if name == b"set-cookie" else value) for name, value in raw
        ]
    own = {name.decode() for name, _ in raw}
    added = [(name.encode(), value.encode()) for name, value in wanted.items() if name not in own]
    return MutableHeaders(raw=raw + added)
