"""Starts Chromium, Firefox or WebKit under Selenium, and tidies it between tests."""

import contextlib
import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException

from .toolbox import OLD_FIREFOXES, TOOLS

WINDOW_SIZE = (1280, 1000)


_CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"]
_CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
]
# A page that lives for seconds gains nothing from V8's optimising compiler, which takes a third of
# a test's work. Benchmarks and long runs keep it.
_BRIEF_PAGES = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"


def launch(name="chromium", profile=None, brief_pages=False, shell=False):
    """A driver, which is also a context manager. Selenium Manager finds what the PATH lacks.

    `profile` is a folder in which Chromium keeps its data from one launch to the next. With
    `shell` it is Chromium's headless shell, if that is installed, which opens pages more quickly.
    """
    if name == "chromium":
        driver = _chromium(profile, [_BRIEF_PAGES] * brief_pages, shell)
    elif name in OLD_FIREFOXES:
        driver = _firefox(TOOLS / name / "bin")
    else:
        driver = {"firefox": _firefox, "webkit": _webkit}[name]()
    driver.set_window_size(*WINDOW_SIZE)
    driver.set_script_timeout(60)
    driver.set_page_load_timeout(60)
    return driver


def is_chromium(driver):
    return isinstance(driver, webdriver.Chrome)


def reset(driver):
    """Leave one new tab. Emulation and injected scripts belong to a tab, and go with the old ones.

    Each test host has an origin of its own, so only file:// storage can carry over.
    """
    with contextlib.suppress(WebDriverException):
        webdriver.ActionChains(driver).reset_actions()
    old_tabs = driver.window_handles
    driver.switch_to.window(old_tabs[0])
    driver.switch_to.new_window("tab")
    new_tab = driver.current_window_handle
    for tab in old_tabs:
        driver.switch_to.window(tab)
        _close_tab(driver)
    driver.switch_to.window(new_tab)
    if tuple(driver.get_window_size().values()) != WINDOW_SIZE:
        driver.set_window_size(*WINDOW_SIZE)
    driver.set_script_timeout(60)
    if is_chromium(driver):
        driver.execute_cdp_cmd("Page.bringToFront", {})  # or the focus stays in the address bar
        driver.execute_cdp_cmd("Browser.resetPermissions", {})
        driver.get_log("browser")  # reading the console empties it


def _close_tab(driver):
    if driver.current_url.startswith("file:"):
        driver.get(Path(__file__).with_name("blank.html").as_uri())  # a game saves as it leaves
        driver.execute_script(
            "localStorage.clear(); indexedDB.deleteDatabase('minesweeper:ledger')"
        )
    driver.close()


def _find(*names):
    search = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / "geckodriver" / "bin")])
    return next(filter(None, (shutil.which(name, path=search) for name in names)), None)


class _Chromium(webdriver.Chrome):
    def quit(self):
        """The driver ends only Debian's script around the headless shell, which would live on."""
        with contextlib.suppress(WebDriverException):
            self.execute_cdp_cmd("Browser.close", {})
        super().quit()


def _chromium(profile, flags, shell):
    options = webdriver.ChromeOptions()
    if profile:
        options.add_argument(f"--user-data-dir={profile}")
    for flag in _CHROMIUM_FLAGS + flags:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to run as root with it
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    if binary := _find(*["chromium-headless-shell"] * shell, *_CHROMIUMS):
        options.binary_location = binary
    return _Chromium(options, webdriver.ChromeService(_find("chromedriver")))


def _firefox(folder=None):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if binary := str(folder / "FirefoxApp" / "firefox") if folder else _find("firefox-esr"):
        options.binary_location = binary
    driver = str(folder / "geckodriver") if folder else _find("geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def _webkit():
    """WebKitGTK has no headless mode, so tests/run gives it a virtual display."""
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    for binary in Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"):
        options.binary_location = str(binary)
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(_find("WebKitWebDriver")))
