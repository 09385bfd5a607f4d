"""One browser and one JupyterLab for the whole run, each started when first wanted."""

import pytest
from support.browser import chromium, jupyterlab, watched_page
from support.static_app import runtime_folder

from uu_explore.cli import main


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def page(browser):
    with watched_page(browser) as opened:
        yield opened


@pytest.fixture(scope="session")
def site_with_app(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site-with-app")
    assert main(["site", str(folder), "--app", "--runtime", str(runtime_folder())]) == 0
    return folder
