import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from study_design.errors import StudyError
from study_tools.downloading import download


@pytest.mark.parametrize(
    ("status", "content_type", "message"),
    [
        (503, "text/html", r"unavailable \(503 Service Unavailable\).*try again"),
        (503, None, r"unavailable \(503"),
        (502, "text/plain", r"unavailable \(502"),
        (400, None, "not this study's server: it answered 400"),
        (403, "text/html", "not this study's server: it answered 403"),
        (200, "text/html", "not this study's server: it answered 200"),
    ],
)
def test_a_reply_from_the_host_is_called_what_it_is(status, content_type, message):
    class Host(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            if content_type:
                self.send_header("content-type", content_type)
            self.end_headers()
            self.wfile.write(b"<html>Application error</html>")

    with HTTPServer(("127.0.0.1", 0), Host) as host:
        threading.Thread(target=host.handle_request).start()
        with pytest.raises(StudyError, match=message) as refusal:
            download(f"http://127.0.0.1:{host.server_port}", "data.zip", [], "key")
    assert "<html>" not in str(refusal.value)
