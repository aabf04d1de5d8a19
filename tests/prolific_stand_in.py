"""Prolific's API on loopback, and as unkind: it pays a repeat again, lags, pages and misbehaves."""

import itertools
import json
import re
import secrets
import threading
import time
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

ROOT = "/api/v1"
ERROR_SHAPES = (
    lambda status, text: {"error": {"status": status, "title": "Error", "detail": text}},
    lambda status, text: {"error": {"status": status, "title": "Error", "detail": [text]}},
    lambda status, text: {"error": {"status": status, "title": "Error", "detail": {"id": [text]}}},
    lambda status, text: {"status": status, "error_code": 1, "title": "Error", "detail": text},
    lambda status, text: {"message": "Error", "detail": text},
)


class Call(NamedTuple):
    name: str
    method: str
    path: str
    query: dict
    body: object


class Refused(Exception):
    pass


class Mishap(NamedTuple):
    """Whether the call is carried out, and what then comes back in place of its reply."""

    acts: bool
    status: int | None = None  # None drops the connection
    body: object = None


DROP_BEFORE, DROP_AFTER = Mishap(acts=False), Mishap(acts=True)
BUSY = Mishap(False, 429, {"detail": "Slow down"})
BAD_GATEWAY_AFTER = Mishap(True, 502, "<html>Bad gateway</html>")


def new_id():
    return "6a" + secrets.token_hex(11)


def with_fee(cents):
    return {"rewards": cents, "fees": round(cents / 3), "tax": round(cents / 15)}


class StandIn:
    def __init__(self, currency="USD", balance=10**7, lag=0.3):
        self.token, self.currency, self.balance, self.lag = (
            secrets.token_hex(),
            currency,
            balance,
            lag,
        )
        self.workspaces = [{"id": new_id(), "title": "Lab"}]
        self.projects, self.studies, self.submissions, self.bulks = [], {}, {}, {}
        self.calls, self.pending = [], []
        self.paid = defaultdict(list)  # by person: (what for, cents)
        self.misbehave = lambda call: None
        self.page_size, self.links = 100, True
        self._shapes, self._lock = itertools.cycle(ERROR_SHAPES), threading.RLock()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}{ROOT}"
        self.settings = {"PROLIFIC_API_URL": self.url, "PROLIFIC_API_TOKEN": self.token}
        return self

    def __exit__(self, *_error):
        self._server.shutdown()
        self._server.server_close()

    # What participants and researchers do on the site.

    def reserve(self, study, person=None, submission_id=None):
        """Returns the link's parameters."""
        submission = {
            "id": submission_id or new_id(),
            "participant": person or new_id(),
            "study_id": study,
            "status": "ACTIVE",
            "started_at": datetime.now(UTC).isoformat(),
            "bonus_payments": [],
        }
        with self._lock:
            self.submissions[submission["id"]] = submission
        ids = (submission["participant"], study, submission["id"])
        return dict(zip(("PROLIFIC_PID", "STUDY_ID", "SESSION_ID"), ids, strict=True))

    def submit(self, link, code):
        submission = self.submissions[link["SESSION_ID"]]
        codes = self.studies[submission["study_id"]]["completion_codes"]
        [[action]] = [each["actions"] for each in codes if each["code"] == code]
        is_return = action["action"] == "REQUEST_RETURN"
        submission["status"] = "RETURNED" if is_return else "AWAITING REVIEW"

    def catch_up(self, everything=False):
        with self._lock:
            while self.pending and (everything or self.pending[0][0] <= time.monotonic()):
                self.pending.pop(0)[1]()

    def received(self, what):
        self.catch_up(everything=True)
        found = {who: [n for kind, n in own if kind == what] for who, own in self.paid.items()}
        return {who: amounts for who, amounts in found.items() if amounts}

    def count(self, name):
        return sum(call.name == name for call in self.calls)

    def once(self, name, mishap):
        """The next call of that name goes wrong."""
        left = [mishap]
        self.misbehave = lambda call: left.pop() if left and call.name == name else None

    # The API.

    def answer(self, method, target, body, authorization):
        address = urlsplit(target)
        path, query = address.path.removeprefix(ROOT), dict(parse_qsl(address.query))
        if authorization != f"Token {self.token}":
            return 401, next(self._shapes)(401, f"{authorization} is not valid")
        [(name, ids)] = [
            (name, match.groups())
            for name, route in ROUTES.items()
            if (match := re.fullmatch(route, f"{method} {path}"))
        ]
        call = Call(name, method, address.path, query, body)
        self.calls.append(call)
        mishap = self.misbehave(call)
        if mishap and not mishap.acts:
            return mishap.status, mishap.body
        with self._lock:
            self.catch_up()
            try:
                status, reply = getattr(self, name)(call, *ids)
            except KeyError:
                status, reply = 404, next(self._shapes)(404, "Not found")
            except Refused as refusal:
                status, reply = 400, next(self._shapes)(400, str(refusal))
            reply = json.loads(json.dumps(reply))
        return (mishap.status, mishap.body) if mishap else (status, reply)

    def _page(self, call, rows, size):
        number = int(call.query.get("page", 1))
        if number > 1 and (number - 1) * size >= len(rows):
            raise KeyError(number)
        following = f"{self.url}/?page={number + 1}" if number * size < len(rows) else None
        links = {"_links": {"next": {"href": following}}} if self.links else {}
        return 200, {"results": rows[(number - 1) * size :][:size], **links}

    def _later(self, work):
        self.pending.append((time.monotonic() + self.lag, work))

    def list_workspaces(self, call):
        return 200, {"results": self.workspaces[: int(call.query.get("limit", 20))]}

    def get_balance(self, call, workspace):
        return 200, {"currency_code": self.currency, "available_balance": self.balance}

    def list_projects(self, call, workspace):
        return 200, {"results": self.projects}

    def create_project(self, call, workspace):
        self.projects.append({"id": new_id(), **call.body})
        return 201, self.projects[-1]

    def list_studies(self, call):
        return 200, {"results": [{"id": key, "name": s["name"]} for key, s in self.studies.items()]}

    def create_study(self, call):
        study = {"id": new_id(), "status": "UNPUBLISHED", **call.body}
        self.studies[study["id"]] = study
        return 201, study

    def get_study(self, call, study):
        return 200, self.studies[study]

    def change_study(self, call, study):
        if self.studies[study]["status"] != "UNPUBLISHED":
            raise Refused("The study is published")
        self.studies[study] |= call.body
        return 200, self.studies[study]

    def delete_study(self, call, study):
        del self.studies[study]
        return 204, None

    def get_cost(self, call, study):
        own = self.studies[study]
        parts = with_fee(own["reward"] * own["total_available_places"])
        amounts = {name: {"amount": n, "currency": self.currency} for name, n in parts.items()}
        return 200, {"rewards": amounts}

    def calculate(self, call):
        parts = with_fee(call.body["reward"] * call.body["total_available_places"])
        return 200, {"total_cost": sum(parts.values())}

    def publish(self, call, study):
        own = self.studies[study]
        if (own["status"], call.body["action"]) != ("UNPUBLISHED", "PUBLISH"):
            raise Refused("The study cannot make that transition")
        self.balance -= sum(with_fee(own["reward"] * own["total_available_places"]).values())
        own["status"] = "ACTIVE"
        return 200, own

    def _of(self, study):
        return [each for each in self.submissions.values() if each["study_id"] == study]

    def count_submissions(self, call, study):
        return 200, {"TOTAL": len(self._of(study))}

    def list_submissions(self, call):
        rows = [
            {"id": each["id"], "participant_id": each["participant"], "status": each["status"]}
            for each in self._of(call.query["study"])
        ]
        return self._page(call, rows, min(int(call.query.get("page_size", 20)), self.page_size))

    def get_submission(self, call, submission):
        return 200, self.submissions[submission]

    def approve(self, call):
        def carry_out(submission):
            if submission["status"] == "AWAITING REVIEW":
                submission["status"] = "APPROVED"
                reward = self.studies[submission["study_id"]]["reward"]
                self.paid[submission["participant"]].append(("reward", reward))

        for key in call.body["submission_ids"]:
            self._later(lambda submission=self.submissions[key]: carry_out(submission))
        return 200, "The request to bulk approve has been made successfully"

    def prepare_bonuses(self, call):
        known = {
            s[key]: s for s in self._of(call.body["study_id"]) for key in ("id", "participant")
        }
        lines = [line.split(",") for line in call.body["csv_bonuses"].splitlines()]
        if strangers := [key for key, _ in lines if key not in known]:
            raise Refused(f"Not in this study: {strangers}")
        self.bulks[bulk := new_id()] = [(known[key], int(Decimal(n) * 100)) for key, n in lines]
        parts = with_fee(sum(cents for _, cents in self.bulks[bulk]))
        reply = {"amount": parts["rewards"], "fees": parts["fees"], "vat": parts["tax"]}
        return 201, {"id": bulk, "total_amount": sum(parts.values()), **reply}

    def pay_bonuses(self, call, bulk):
        def carry_out(submission, cents):
            submission["bonus_payments"].append(cents)
            self.paid[submission["participant"]].append(("bonus", cents))

        self.balance -= sum(with_fee(sum(cents for _, cents in self.bulks[bulk])).values())
        for line in self.bulks[bulk]:
            self._later(lambda line=line: carry_out(*line))
        return 202, "The request to pay bonuses has been made successfully"


ROUTES = {
    "list_workspaces": "GET /workspaces/",
    "get_balance": r"GET /workspaces/(\w+)/balance/",
    "list_projects": r"GET /workspaces/(\w+)/projects/",
    "create_project": r"POST /workspaces/(\w+)/projects/",
    "list_studies": "GET /studies/",
    "create_study": "POST /studies/",
    "get_study": r"GET /studies/(\w+)/",
    "change_study": r"PATCH /studies/(\w+)/",
    "delete_study": r"DELETE /studies/(\w+)/",
    "get_cost": r"GET /studies/(\w+)/cost/",
    "calculate": "POST /study-cost-calculator/",
    "publish": r"POST /studies/(\w+)/transition/",
    "count_submissions": r"GET /studies/(\w+)/submissions/counts/",
    "list_submissions": "GET /submissions/",
    "get_submission": r"GET /submissions/(\w+)/",
    "approve": "POST /submissions/bulk-approve/",
    "prepare_bonuses": "POST /submissions/bonus-payments/",
    "pay_bonuses": r"POST /bulk-bonus-payments/(\w+)/pay/",
}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # from a command that was killed
            super().handle()

    def respond(self):
        sent = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, reply = self.server.stand_in.answer(
            self.command, self.path, json.loads(sent or "null"), self.headers["authorization"]
        )
        if status is None:
            self.close_connection = True
            return
        is_page = isinstance(reply, str) and reply.startswith("<")
        content = b"" if reply is None else (reply if is_page else json.dumps(reply)).encode()
        self.send_response(status)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PATCH = do_DELETE = respond

    def log_message(self, *_parts):
        pass
