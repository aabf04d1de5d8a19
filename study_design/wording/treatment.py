"""Which of a session's texts are the treatment, and an id that tells whether two read the same."""

import hashlib
import json

from study_design.wording.wording_file import PLACEHOLDER, Wording

# All that is read from the instructions to the last profile. The design id covers the facts in it.
TREATMENT = ("instructions.", "questions.check_", "task.", "traits.", "assistant.")


def wording_id(in_force: Wording) -> str:
    """Consent, pay and the debrief may differ between sessions, and so may line breaks."""
    texts = {key: text for key, text in in_force.items() if key.startswith(TREATMENT)}
    quoted = {f"phrases.{name}" for text in texts.values() for name in PLACEHOLDER.findall(text)}
    texts |= {key: in_force[key] for key in quoted & in_force.keys()}
    words = json.dumps({key: text.split() for key, text in texts.items()}, sort_keys=True)
    return "w-" + hashlib.sha256(words.encode()).hexdigest()[:8]
