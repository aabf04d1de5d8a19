"""What a study folder consists of. The wheel's build reads this too."""

PACKAGES = ("study_design", "assistant_study", "analysis", "study_tools")
TO_RUN = ("settings.py", "_static", "_templates")
TO_KEEP = (
    "study.toml",
    "Procfile",
    "app.json",
    "requirements.txt",
    ".python-version",
    ".gitignore",
    "LICENSE",
    "docs",
)
CARRIED = "project_files"
