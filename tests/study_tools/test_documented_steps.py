"""No step in the docs changes a key of the study file that it does not name."""

import re
import tomllib

import pytest

from study_design.declaration.reading import validated
from study_design.declaration.study_file import Study
from study_design.release.layout import CODE
from tests.declarations import EXAMPLES, example

RECRUITERS = ("link", "lab", "prolific")
# Pages are followed from every file that `init` can write, unless they say where to start.
STARTS = {
    "tutorial.md": ["paper"],
    "designing.md": ["advice", "paper"],
    "arms.md": ["paper"],
    "cases.md": ["lending"],
    "test-taker-files.md": ["paper", "advice", "hiring"],  # which have the paper's traits
}
BLOCK = r"(?s)```toml\n(.*?)```"
WHOLE_FILE = re.compile("(?i)replace the contents|in place of the one from `init`")


def sections_in(page):
    """The page's blocks for the study file. A single line of a mapping changes only itself."""
    blocks = map(tomllib.loads, re.findall(BLOCK, page.read_text("utf-8")))
    return [block for block in blocks if block.keys() <= Study.model_fields.keys()]


def steps_of(page):
    if page.name in ("designing.md", "arms.md", "cases.md"):  # whose blocks work only together
        return [tomllib.loads("\n".join(re.findall(BLOCK, page.read_text("utf-8"))))]
    return sections_in(page)


def followed(page, settings, step):
    """As the least careful reader would, who pastes over whole sections."""
    if WHOLE_FILE.search(page.read_text("utf-8")):
        return step
    if step.keys() & set(RECRUITERS):
        settings = {name: keys for name, keys in settings.items() if name not in RECRUITERS}
    return settings | step


def by_key(sections):
    """The three recruiters' sections are taken as one, since they share their main keys."""
    keys = {}
    for name, value in sections.items():
        section = "terms" if name in RECRUITERS else name
        keys |= (
            {f"{section}.{key}": own for key, own in value.items()}
            if isinstance(value, dict) and name != "arms"
            else {name: value}
        )
    return keys


def in_force(settings):
    study = validated(settings, "The study file")
    recruiter = next(name for name in RECRUITERS if name in settings or name == "prolific")
    return by_key(study.model_dump(exclude=set(RECRUITERS) - {recruiter}))


def changed_unnamed(page, start, step):
    settings = tomllib.loads(example(start).read_text("utf-8"))
    before, after = in_force(settings), in_force(followed(page, settings, step))
    return {
        key
        for key in before.keys() & after.keys() - by_key(step).keys()
        if before[key] != after[key]
    }


PAGES = [
    page for page in sorted([CODE / "README.md", *CODE.glob("docs/*.md")]) if sections_in(page)
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_step_changes_only_the_keys_that_it_names(page):
    for start in STARTS.get(page.name, EXAMPLES):
        for step in steps_of(page):
            assert changed_unnamed(page, start, step) == set(), (start, step)


def test_a_block_that_leaves_out_a_key_of_its_section_is_caught():
    step = {"lab": {"places": 14, "minutes": 7}, "bonus": {"currency": "EUR"}}
    found = changed_unnamed(CODE / "docs/without-prolific.md", "paper", step)
    assert found == {"bonus.zero_at", "terms.base_pay"}
