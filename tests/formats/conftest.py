import pytest

from tests.servers import live_server


@pytest.fixture
def restored(tmp_path, cluster, site):
    """This release's server, not yet started, on the site's database."""
    return site.restore(live_server(tmp_path / "run", site.study, cluster))
