"""A loopback stand-in for Heroku's router.

TLS ends here, and the app sees plain HTTP with X-Forwarded-* headers. An app that is down, or takes
30 s to its first byte, gets the router's own 503 page.
"""

import asyncio
import ssl
import threading
import uuid
from contextlib import contextmanager

import aiohttp
import trustme
from aiohttp import web
from yarl import URL

from study_tools.rehearsal.postgres import free_port

FIRST_BYTE_SECONDS = 30
HOP_BY_HOP = ("connection", "transfer-encoding", "upgrade", "sec-websocket", "x-forwarded")


class Router:
    def __init__(self, app_url, folder):
        self.app_url, self.ports = app_url, {"https": free_port(), "http": free_port()}
        self.url, self.plain_url = (
            f"{name}://127.0.0.1:{port}" for name, port in self.ports.items()
        )
        self.certificate, self.sockets = folder / "authority.pem", []
        authority, self.tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.cert_pem.write_to_path(self.certificate)
        authority.issue_cert("127.0.0.1").configure_cert(self.tls)

    async def start(self):
        self.client = aiohttp.ClientSession(
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            skip_auto_headers=["accept-encoding", "content-type"],
            timeout=aiohttp.ClientTimeout(sock_read=FIRST_BYTE_SECONDS),
        )
        self.runner = web.ServerRunner(web.Server(self.route), shutdown_timeout=1)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", self.ports["http"]).start()
        await web.TCPSite(
            self.runner, "127.0.0.1", self.ports["https"], ssl_context=self.tls
        ).start()

    async def stop(self):
        await self.client.close()
        await self.runner.cleanup()

    async def route(self, request):
        address = URL(self.app_url + request.raw_path, encoded=True)
        headers = [
            *end_to_end(request.headers),
            ("X-Forwarded-Proto", request.scheme),
            ("X-Forwarded-Port", str(self.ports[request.scheme])),
            (
                "X-Forwarded-For",
                ", ".join([*request.headers.getall("X-Forwarded-For", []), request.remote]),
            ),
            ("X-Request-Id", str(uuid.uuid4())),
        ]
        try:
            if request.headers.get("upgrade") == "websocket":
                return await self.tunnel(request, address, headers)
            body = await request.read() or None
            async with self.client.request(
                request.method, address, headers=headers, data=body, allow_redirects=False
            ) as reply:
                return web.Response(
                    status=reply.status, headers=end_to_end(reply.headers), body=await reply.read()
                )
        except aiohttp.WSServerHandshakeError as refusal:
            return web.Response(status=refusal.status)
        except (aiohttp.ClientError, TimeoutError):
            return web.Response(
                status=503, text="<h1>Application error</h1>", content_type="text/html"
            )

    async def tunnel(self, request, address, headers):
        async def pump(source, sink):
            async for message in source:
                await sink.send_str(message.data)
            await sink.close()

        async with self.client.ws_connect(address, headers=headers) as app:
            browser = web.WebSocketResponse()
            await browser.prepare(request)
            self.sockets.append(request.path)
            await asyncio.gather(pump(app, browser), pump(browser, app))
        return browser


def end_to_end(headers):
    return [
        (name, value) for name, value in headers.items() if not name.lower().startswith(HOP_BY_HOP)
    ]


@contextmanager
def routed(app_url, folder):
    router, loop = Router(app_url, folder), asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        asyncio.run_coroutine_threadsafe(router.start(), loop).result()
        yield router
        asyncio.run_coroutine_threadsafe(router.stop(), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
