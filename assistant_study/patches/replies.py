"""A whole response, held back until its transaction is committed, and its security headers."""

import gzip
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Scope, Send

from assistant_study.patches import other_apps

COMPRESSIBLE = ("text/", "application/javascript", "application/json")
COMPRESS_BYTES = range(500, 1_000_000)  # larger ones would hold up the event loop

# These keep pages out of caches and frames.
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


@dataclass
class Reply:
    status: int = 500
    headers: MutableHeaders = field(default_factory=MutableHeaders)
    body: bytes = b""

    @property
    def is_bare_refusal(self) -> bool:
        media_type = self.headers.get("content-type", "text/plain")
        return self.status >= 400 and media_type.startswith("text/plain")

    async def deliver(self, scope: Scope, request: Headers, send: Send) -> None:
        """Sends it with the security headers, and compressed if that is worth it."""
        body, headers = self.body, _with_security_headers(self.headers, scope)
        if (
            len(body) in COMPRESS_BYTES
            and headers.get("content-type", "").startswith(COMPRESSIBLE)
            and "gzip" in request.get("accept-encoding", "")
        ):
            body = gzip.compress(body, 4)
            headers["content-encoding"] = "gzip"
            headers["content-length"] = str(len(body))
            headers["vary"] = "accept-encoding"
        await send({"type": "http.response.start", "status": self.status, "headers": headers.raw})
        await send({"type": "http.response.body", "body": body})

    async def record(self, app: ASGIApp, scope: Scope, body: bytes = b"") -> "Reply":
        """Become the app's response to a request whose body has already been read."""
        self.body = b""

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                self.status = message["status"]
                self.headers = MutableHeaders(raw=list(message["headers"]))
            else:
                self.body += message.get("body", b"")

        await app(scope, receive, send)
        return self


def _with_security_headers(reply: Headers, scope: Scope) -> MutableHeaders:
    """A reply's own headers come first. Another app's pages may be framed, as MTurk does."""
    path = scope["path"]
    wanted = {} if other_apps.is_their_page(path) else dict(PRIVATE)
    if not other_apps.may_be_theirs(path):
        wanted |= {"x-frame-options": "SAMEORIGIN", "content-security-policy": CONTENT_POLICY}
    raw = list(reply.raw)
    if scope["scheme"] == "https":  # then no cookie may go by plain HTTP
        wanted["strict-transport-security"] = f"max-age={YEAR_SECONDS}"
        raw = [
            (name, value + b"; secure" if name == b"set-cookie" else value) for name, value in raw
        ]
    own = {name.decode() for name, _ in raw}
    added = [(name.encode(), value.encode()) for name, value in wanted.items() if name not in own]
    return MutableHeaders(raw=raw + added)
