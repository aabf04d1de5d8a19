"""Creating a session: the study's own way for its sessions, and oTree's for any other."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import otree.session
import otree.views.rest
from otree.database import db

from study_design.errors import StudyError
from study_design.launch.apps import runs_the_study

stock_create_session = otree.session.create_session


@contextmanager
def in_one_transaction() -> Iterator[None]:
    """Stock oTree commits at each step of creation, so that a crash leaves half a session."""
    work = db._db

    def flush() -> None:
        work.flush()
        work.expire_all()

    work.commit = flush
    try:
        yield
    except BaseException:
        work.rollback()
        raise
    finally:
        del work.commit
    db.commit()


def _is_our_config(name: str) -> bool:
    config = otree.session.SESSION_CONFIGS_DICT.get(name)
    return config is not None and runs_the_study(config)


def replace_create_session(create_ours: Callable[..., Any]) -> None:
    def create_session(session_config_name: str, **options: Any) -> Any:
        create = create_ours if _is_our_config(session_config_name) else stock_create_session
        return create(session_config_name, **options)

    otree.session.create_session = otree.views.rest.create_session = create_session


def refuse_browser_bots() -> None:
    """They submit oTree's own form, which the study's pages do not have."""
    view = otree.views.rest.CreateBrowserBotsSession
    stock_post = view.post

    def post(self: Any, session_config_name: str, **order: Any) -> Any:
        if _is_our_config(session_config_name):
            raise StudyError("Browser bots cannot take this study. Use `otree test`.")
        return stock_post(self, session_config_name=session_config_name, **order)

    view.post = post
