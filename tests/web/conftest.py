import os

import pytest

from host_sim.cli import main


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, two folders down from the server's root. CI must be able to build and drive it."""
    from tools.web_lab import missing_program

    if missing := missing_program():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{missing} is not on PATH")
    folder = tmp_path_factory.mktemp("host") / "any" / "folder"
    assert main(["web", "--out", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def address(site):
    from tools.web_lab import served

    with served(site.parents[1]) as root:
        yield root + "any/folder/"


@pytest.fixture(scope="session")
def browser(site):
    from tools.web_lab import chromium

    with chromium() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile. No script may fail on it, nor ask another host for anything."""
    contexts, faults = [], []

    def check(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    def open_page(device, locale="en-GB"):
        contexts.append(browser.new_context(**device, locale=locale))
        contexts[-1].set_default_timeout(60_000)
        contexts[-1].on("request", check)
        contexts[-1].on("weberror", lambda error: faults.append(str(error.error)))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
