"""A whole response, held back until its transaction is committed."""

import gzip
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Scope, Send

COMPRESSIBLE = ("text/", "application/javascript", "application/json")
COMPRESS_BYTES = range(500, 1_000_000)  # larger ones would hold up the event loop


@dataclass
class Reply:
    status: int = 500
    headers: MutableHeaders = field(default_factory=MutableHeaders)
    body: bytes = b""

    @property
    def is_bare_refusal(self) -> bool:
        return self.status >= 400 and self.headers.get("content-type", "text/plain").startswith(
            "text/plain"
        )

    def compressed(self, request: Headers) -> "Reply":
        if not (
            len(self.body) in COMPRESS_BYTES
            and self.headers.get("content-type", "").startswith(COMPRESSIBLE)
            and "gzip" in request.get("accept-encoding", "")
        ):
            return self
        body, headers = gzip.compress(self.body, 4), self.headers.mutablecopy()
        headers.update(
            {
                "content-encoding": "gzip",
                "content-length": str(len(body)),
                "vary": "accept-encoding",
            }
        )
        return Reply(self.status, headers, body)

    async def deliver(self, send: Send) -> None:
        start = {"type": "http.response.start", "status": self.status, "headers": self.headers.raw}
        await send(start)
        await send({"type": "http.response.body", "body": self.body})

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
