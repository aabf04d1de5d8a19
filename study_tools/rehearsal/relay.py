"""A loopback relay to the database that can stop forwarding, as a host's network sometimes does."""

import asyncio
import threading
import time
from contextlib import suppress
from typing import Self


class Relay:
    def __init__(self, target_port: int) -> None:
        self.target_port = target_port
        self._silent_until = 0.0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._ends: set[asyncio.StreamWriter] = set()

    def __enter__(self) -> Self:
        self._thread.start()
        listening = asyncio.start_server(self._join, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_error: object) -> None:
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def url_for(self, database_url: str) -> str:
        return database_url.replace(f":{self.target_port}/", f":{self.port}/")

    def go_silent(self, seconds: float) -> None:
        """Open connections, and those made within `seconds`, never carry anything again.

        Neither end is told, not even when the other one closes.
        """
        self._silent_until = time.monotonic() + seconds

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        opened_at = time.monotonic()
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target_port)
        except OSError:
            writer.close()
            return
        self._ends |= {writer, far_writer}
        await asyncio.gather(
            self._forward(reader, far_writer, opened_at),
            self._forward(far_reader, writer, opened_at),
        )

    async def _forward(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, opened_at: float
    ) -> None:
        with suppress(OSError):
            while chunk := await reader.read(65536):
                if opened_at > self._silent_until:
                    writer.write(chunk)
                    await writer.drain()
        if opened_at > self._silent_until:
            writer.close()
            self._ends.discard(writer)

    async def _close(self) -> None:
        self._server.close()
        for end in self._ends:
            end.transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
