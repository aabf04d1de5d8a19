"""Puts the project files and their record into the wheel, where `init` and `upgrade` find them."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CarryProjectFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # an editable install reads them from the checkout
            return
        sys.path.insert(0, self.root)
        from study_design.release.layout import CARRIED, PACKAGES, RELEASED
        from study_design.release.record import RECORD, running_release

        record = Path(self.scratch.name, RECORD)
        record.write_text(running_release().as_json())
        build_data["force_include"][str(record)] = f"{CARRIED}/{RECORD}"
        for name in (*RELEASED, "study.toml"):
            if name not in PACKAGES:
                build_data["force_include"][name] = f"{CARRIED}/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
