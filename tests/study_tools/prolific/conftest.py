import pytest

from tests.fieldwork import fieldwork
from tests.prolific_stand_in import StandIn


@pytest.fixture
def prolific():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def field(tmp_path, cluster, prolific):
    """Both the server and the researcher have the token."""
    with fieldwork(tmp_path, cluster, **prolific.settings) as running:
        running.settings |= prolific.settings
        running.edit("[prolific]", "[prolific]\nplaces = 12")
        yield running
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in files if prolific.token.encode() in path.read_bytes()] == []
