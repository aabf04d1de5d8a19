"""Edits to oTree's admin templates as they load, so that the admin offers only what works."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import otree
from otree import settings
from otree.templating.loader import ibis_loader
from otree.templating.template import Template
from otree.views.cbv import AdminView

from assistant_study.patches.other_apps import OTHER_APPS
from study_design.launch.apps import APP

OURS = f"'{APP}' in session.config.app_sequence"
THEIRS = f"'{APP}' not in session.config.app_sequence"
HAS_ROOMS, HAS_OTHER_APPS = str(bool(getattr(settings, "ROOMS", []))), str(bool(OTHER_APPS))
MESSAGES = '{% include "otree/includes/messages.html" %}'


class Edit(NamedTuple):
    pattern: str
    replacement: str


def only_if(condition: str, pattern: str) -> Edit:
    return Edit(pattern, rf"{{% if {condition} %}}\g<0>{{% endif %}}")


def before(pattern: str, addition: str) -> Edit:
    return Edit(pattern, addition + r"\g<0>")


def hidden_if(condition: str, tag: str) -> Edit:
    """Hides a tag without removing it, since oTree's scripts expect to find it."""
    return Edit(tag, rf"\g<0> {{% if {condition} %}}hidden{{% endif %}}")


EDITS = {
    "BaseAdminAll.html": [before("</head>", f'{{% include "{APP}/AdminHead.html" %}}')],
    "CreateDemoSession.html": [
        Edit(r"location\.href = (data\.session_url)", r"location.replace(\1)"),
        Edit(r"new WebSocket\(ws_path\)", r"reportingFailures(\g<0>)"),
    ],
    "includes/navbar.html": [
        only_if(HAS_ROOMS, r"<li[^\n]*>Rooms</a></li>"),
        Edit("data-target=", 'aria-label="Menu" data-bs-target='),  # as Bootstrap 5 spells it
    ],
    "Login.html": [Edit(r"form\.errors", "'failed' in view.request.query_params")],
    "Sessions.html": [
        only_if(HAS_OTHER_APPS, r'<button type="button"[^>]*dropdown-toggle.*?</div>'),
        Edit(re.escape(MESSAGES), ""),
        before(
            r'<form action="{% url .CreateSession',
            MESSAGES + '<p id="linked">{{ the_study.link }}</p>',
        ),
        Edit(r"for s in sessions", "for s, size, entry in the_study.sessions"),
        Edit(r"s\.num_participants", "size"),
        Edit(r"s\.label", "s.label|default('')|escape"),
        before(r"{% if s\.mturk_is_active", "{{ entry }}"),
    ],
    "CreateSession.html": [only_if(HAS_ROOMS, r'<div class="alert alert-info">.*?</div>')],
    "includes/CreateSessionForm.html": [
        hidden_if(f"'{APP}' in config.app_sequence", r'<div class="edit-config"'),
        only_if("config.get_lcm() > 1", r"<p>Must be a multiple.*?</p>"),
    ],
    "Session.html": [
        only_if("not the_study.is_paid", r'<a class="nav-link SessionStartLinks".*?</a>'),
        hidden_if(OURS, r'<a class="nav-link SessionPayments"'),
        before(r"{% block content %}", MESSAGES),
    ],
    "SessionStartLinks.html": [
        only_if(THEIRS, r"either create persistent links.*?or "),
        only_if(THEIRS, r"<h4>Persistent links</h4>.*?</p>"),
        only_if(THEIRS, r"<p>\s*You can either use the session-wide link.*?</p>"),
        only_if(THEIRS, r"<p>\s*If it's not practical.*?</p>"),
    ],
    "SessionMonitor.html": [
        only_if(THEIRS, r'<button id="advance_users".*?</button>'),
        only_if(THEIRS, r"<small>\(max .*?</small>"),
        hidden_if(OURS, r'<p(?=>\s*<span id="num_participants_started")'),  # which counts previews
    ],
    "SessionData.html": [
        before(
            r"{% for table in tables %}",
            f'{{% if {OURS} %}}{{% include "{APP}/SessionDownloads.html" %}}{{% endif %}}',
        ),
        Edit(r'(?<= %})(?=">Regular CSV)', "?session_code={{ session.code }}"),
        Edit(r"(?<=\?)(?=format=csv_bom)", "session_code={{ session.code }}&amp;"),
        # Its refresh takes the number of rows for granted, and the study's sessions grow.
        before(
            r"let changeDescriptions = \[\];",
            "if (old_json && old_json[0].length !== new_json[0].length) return location.reload();",
        ),
    ],
    "ExportIndex.html": [before(r'<div class="card">', f'{{% include "{APP}/Downloads.html" %}}')],
}


def edit_admin_templates(study: Callable[[dict[str, Any]], object]) -> None:
    """`study` is given a page's context. Templates know what it returns as `the_study`."""
    stock_load, stock_context = ibis_loader.load_from_disk, AdminView.get_context_data
    folder = Path(otree.__file__).parent / "templates/otree"
    edits = {folder / name: changes for name, changes in EDITS.items()}

    def load(name: str, template_type: str | None) -> Any:
        path = ibis_loader.search_template(name)
        if path not in edits:  # as where the project has a template of its own by that name
            return stock_load(name, template_type)
        return Template(_edited(path, edits[path]), name, template_type=template_type), path

    def get_context_data(view: Any, **given: Any) -> dict[str, Any]:
        context: dict[str, Any] = stock_context(view, **given)
        context["the_study"] = study(context)
        return context

    ibis_loader.load_from_disk, AdminView.get_context_data = load, get_context_data


def _edited(path: Path, edits: list[Edit]) -> str:
    source = path.read_text("utf-8")
    for edit in edits:
        source, count = re.subn(edit.pattern, edit.replacement, source, flags=re.DOTALL)
        if count != 1:
            raise LookupError(f"{path.name} has {edit.pattern!r} {count} times, and not once.")
    return source
