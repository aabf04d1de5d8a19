"""uvicorn's HTTP and websocket protocols, which here tell connections.py what they wait for."""

import re
from typing import Any

import h11
from h11 import _abnf, _readers
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_impl import WebSocketProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import prepare_data

from assistant_study.patches import connections
from assistant_study.patches.mode import TIME_SCALE
from assistant_study.patches.vetting import RefusedError, vet_headers

READ_BYTES = 16_384  # of one connection, before the others have their turn
UNFINISHED_HEAD_BYTES = 64_000  # above the gate's limits, so that it can say what is wrong
PING_SECONDS = 20 * TIME_SCALE
CLOSING_SECONDS = 10 * TIME_SCALE
# For a few kilobytes of it, the server would unpack and parse megabytes.
COMPRESSION = b"sec-websocket-extensions"


def parse_lines_without_backtracking() -> None:
    """h11 takes seconds to refuse a line of many spaces, and it comes before the gate."""
    header = _abnf.header_field.replace(_abnf.OWS, _abnf.OWS + "+")
    chunk_size = _abnf.chunk_header.replace(_abnf.chunk_ext, r";[^\r\n]*+")
    _readers.header_field_re = re.compile(header.encode())
    _readers.chunk_header_re = re.compile(chunk_size.encode())


class HttpProtocol(H11Protocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.conn = h11.Connection(h11.SERVER, UNFINISHED_HEAD_BYTES)
        transport.max_size = READ_BYTES
        transport.set_write_buffer_limits(0)  # so that any unsent byte calls pause_writing
        connections.admit(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        connections.forget(self.transport)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._note_wait()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._unset_keepalive_if_required()  # uvicorn's own timer, which any byte stops for good
        self._note_wait()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._note_wait()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._note_wait()

    def _note_wait(self) -> None:
        if self.transport.get_protocol() is self:  # and not the websocket that it has become
            connections.wait_for(self._awaited(), self.transport)

    def _awaited(self) -> connections.Wait | None:
        if self.flow.write_paused:
            return connections.READING
        if self.conn.their_state is h11.SEND_BODY:
            return connections.REST_OF_BODY
        if self.conn.their_state is not h11.IDLE:
            return None
        has_begun = bool(self.conn.trailing_data[0])
        return connections.REST_OF_HEADERS if has_begun else connections.NEXT_REQUEST

    def handle_upgrade(self, event: h11.Request) -> None:
        """The socket library reads the headers before the gate does."""
        try:
            vet_headers(self.scope)
            if event.method != b"GET":
                raise RefusedError(405, "Open a websocket with GET.")
        except RefusedError as refusal:
            head = f"HTTP/1.1 {refusal.status} Refused\r\nconnection: close\r\n\r\n"
            self.transport.write((head + refusal.reason).encode())
            self.transport.close()
            return
        self.headers[:] = [
            (name, value) for name, value in self.headers if value.isascii() and name != COMPRESSION
        ]
        super().handle_upgrade(event)


class SocketProtocol(WebSocketProtocol):
    def connection_made(self, transport: Any) -> None:
        self.ping_interval = self.ping_timeout = PING_SECONDS
        self.close_timeout, self.write_limit, self.max_queue = CLOSING_SECONDS, 0, 1
        super().connection_made(transport)
        connections.wait_for(connections.MESSAGE, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        connections.forget(self.transport)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        connections.wait_for(connections.READING, self.transport)

    def resume_writing(self) -> None:
        super().resume_writing()
        connections.wait_for(connections.MESSAGE, self.transport)

    async def handshake(self, **options: Any) -> Any:
        """A socket that is closed as it opens is no error for the log."""
        try:
            return await super().handshake(**options)
        except ConnectionClosed:
            raise ConnectionAbortedError from None

    async def send(self, message: str | bytes) -> None:
        """Does not wait for it to be read, because oTree sends while it holds its lock."""
        await self.ensure_open()
        self.write_frame_sync(True, *prepare_data(message))
