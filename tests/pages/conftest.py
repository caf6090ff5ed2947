"""Opens pages in the system's Chromium, headless.

With `RULESLAWYER_SCREENSHOTS=FOLDER`, each page is also saved there as pictures: wide and on a phone, light and dark.
"""

import os
import shutil
from pathlib import Path

import pytest

from commands import run

WIDE, PHONE = {"width": 1200, "height": 800}, {"width": 360, "height": 740}
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = os.environ.get("RULESLAWYER_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not program:
        pytest.fail("Chromium is not on the PATH; install it, or set RULESLAWYER_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def written(tmp_path):
    """Runs a command with `--html`, and gives the page's path."""

    def write(*arguments, status=0):
        file = tmp_path / f"page-{len(list(tmp_path.glob('page-*.html')))}.html"
        result = run(*arguments, "--html", file)
        assert result.status == status, result.err
        return file

    return write


@pytest.fixture
def opened(browser, written, request):
    """Runs a command and opens its page. At the end it must have fetched nothing, not failed, and fit a phone."""
    pages, troubles = [], []

    def open_page(*arguments, status=0, scripts=True):
        address = written(*arguments, status=status).as_uri()
        page = browser.new_page(viewport=WIDE, offline=True, java_script_enabled=scripts)
        page.set_default_timeout(20_000)
        page.on("request", lambda sent: sent.url.startswith((address, "data:")) or troubles.append(sent.url))
        page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
        page.on("pageerror", lambda error: troubles.append(error.message))
        page.goto(address)
        pages.append(page)
        return page

    yield open_page
    for place, page in enumerate(pages):
        if folder := os.environ.get("RULESLAWYER_SCREENSHOTS"):
            _photograph(page, Path(folder), f"{request.node.name}-{place}")
        page.emulate_media(media="screen")
        page.set_viewport_size(PHONE)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], "wider than a phone"
        page.close()
    assert troubles == []


def _photograph(page, folder, name):
    for device, size in (("wide", WIDE), ("phone", PHONE)):
        for scheme in ("light", "dark"):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=folder / f"{name}-{device}-{scheme}.png", full_page=True)
