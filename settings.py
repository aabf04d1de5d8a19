"""oTree's settings. The study itself is set in study.toml."""

import secrets
from os import environ

SESSION_CONFIGS = [
    {"name": "practice", "display_name": "Practice (unpaid)", "app_sequence": ["assistant_study"]},
    {
        "name": "collect_practice",
        "display_name": "Unpaid test stage",
        "app_sequence": ["assistant_study"],
    },
    {"name": "collect", "display_name": "Paid test stage", "app_sequence": ["assistant_study"]},
    {"name": "pilot", "display_name": "Paid pilot", "app_sequence": ["assistant_study"]},
    {"name": "study", "display_name": "Paid study", "app_sequence": ["assistant_study"]},
]
SESSION_CONFIG_DEFAULTS = {
    "num_demo_participants": 6,
    "participation_fee": 0,
    "real_world_currency_per_point": 1,
    "doc": "Runs study.toml as it is now. The number of participants is the number of finishers.",
}

LANGUAGE_CODE = "en"
USE_POINTS = False
AUTO_TABULATE_PAYOFFS = False

ADMIN_USERNAME = "admin"
ADMIN_PASSWORD = environ.get("OTREE_ADMIN_PASSWORD", "")
# Only a local server gets as far as using the random key.
SECRET_KEY = environ.get("OTREE_SECRET_KEY") or secrets.token_hex()

if not environ.get("DATABASE_URL"):
    environ.pop("DATABASE_URL", None)  # oTree crashes on an empty one
