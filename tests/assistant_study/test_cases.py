"""A pool of cases under the rehearsal's crowd and oTree's bots."""

import subprocess

from tests.pools import NUMBER, write_pool
from tests.servers import PRODSERVER
from tests.studies import command


def test_sixty_profiles_of_a_number_lose_nothing_in_a_crash_and_pay_what_is_due(tmp_path):
    outcome, task = NUMBER | {"range": [-500, 3000]}, {"pool": 90, "profiles": 60}
    write_pool(tmp_path, outcome, task=task, bonus={"zero_at": 2000})
    assert "stored once" in command(tmp_path, "rehearse", "--faults", "--participants", "10")


def test_the_bots_pass_every_config_of_a_study_that_has_no_test_stage(tmp_path):
    command(tmp_path, "init", ".", "--example", "lending")
    write_pool(tmp_path, NUMBER)
    done = subprocess.run([*PRODSERVER, "test"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, (done.stdout + done.stderr).count("Bots completed")) == (0, 15)
