"""What nearly every command and server imports. tests/processes.py forks them from here.

oTree is not among them, as it opens a database on import. Nor is `study_tools`, which looks at the
terminal on import.
"""

import gc
import importlib
import pkgutil

import analysis
import study_design
from analysis import charts
from study_design.declaration.study_file import Study
from study_design.launch.building import BuiltStudy

LIBRARIES = (
    *("cyclopts", "rich.progress", "rich.table", "httpx", "httpcore", "minijinja", "openpyxl"),
    *("matplotlib.backends.backend_agg", "matplotlib.backends.backend_pdf", "scipy.optimize"),
    *("sqlalchemy.orm", "sqlalchemy.ext.declarative", "psycopg2.extras", "wtforms", "aiofiles"),
    *("sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite", "starlette.applications"),
    *("uvicorn", "websockets.legacy.server", "websockets.legacy.client", "itsdangerous"),
    *("uvicorn.protocols.http.h11_impl", "uvicorn.protocols.websockets.websockets_impl"),
)

for name in LIBRARIES:
    importlib.import_module(name)
for package in (study_design, analysis):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
# The libraries load more on first use: the locale, the fonts, and what embeds them.
BuiltStudy.of(Study()).freeze().say("consent.body")
charts.as_files("first", charts.canvas("First")[0])
gc.freeze()
gc.set_threshold(20_000)
