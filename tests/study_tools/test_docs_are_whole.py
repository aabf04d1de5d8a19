"""The docs lead nowhere that is gone, and leave out no key, command or package."""

import re

from study_design.declaration.reading import study_keys
from study_design.declaration.study_file import Study
from study_design.fieldwork.frozen_test import freeze_test
from study_design.launch.building import BuiltStudy
from study_design.release.layout import CODE, PACKAGES
from study_tools.cli import app


def test_every_link_in_the_docs_leads_to_a_page_and_a_heading():
    pages = [CODE / "README.md", CODE / "CHANGELOG.md", *(CODE / "docs").glob("*.md")]
    broken, linked = [], set()
    for page in pages:
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
        for name, anchor in re.findall(r'(?:\]\(|src=")([^)#"]*)#?([^)"]*)', prose):
            target = (page.parent / name).resolve() if name else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
            elif page.name == "README.md":
                linked.add(target)
    assert broken == []
    assert set(pages[2:]) - linked == set(), "the README leads to every page"


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_reference_names_every_key_placeholder_and_command():
    reference = (CODE / "docs/reference.md").read_text("utf-8")
    names = [f"`{key}" for key in study_keys() if key.count(".") < 2]
    names += [f"`{{{name}}}`" for name in BuiltStudy.of(Study()).freeze().facts]
    names += [f"`{{{name}}}`" for name in freeze_test(Study()).facts]
    names += [f"| `{name}" for name in app if not name.startswith("-")]
    assert [name for name in names if name not in reference] == []


def test_the_map_names_every_package_and_no_file_that_is_gone():
    page = (CODE / "docs/architecture.md").read_text("utf-8")
    named = set(re.findall(rf"`((?:{'|'.join(PACKAGES)}|tests)/[\w/.-]+)`", page))
    assert [name for name in named if not (CODE / name).exists()] == []
    inner = {path.parent for top in PACKAGES for path in (CODE / top).glob("*/__init__.py")}
    assert {folder.relative_to(CODE).as_posix() for folder in inner} - named == set()
