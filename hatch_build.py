"""Puts the project files into the wheel, where `init` and `demo` find them."""

import runpy
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CarryProjectFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":  # an editable install reads them from the checkout
            listed = runpy.run_path(f"{self.root}/study_tools/study_folder/manifest.py")
            for name in listed["TO_RUN"] + listed["TO_KEEP"]:
                build_data["force_include"][name] = f"study_tools/{listed['CARRIED']}/{name}"
