"""A real browser in Spanish, used as a student would."""

import json
import pathlib
import shutil
import time
from typing import Any

from editions import eventually
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys


def chromium(downloads: pathlib.Path) -> Any:
    options = webdriver.ChromeOptions()
    # The flag for root, as in a container, and no host but this one.
    for flag in (
        "--headless",
        "--no-sandbox",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ):
        options.add_argument(flag)
    options.add_argument("--accept-lang=es-ES")
    options.add_experimental_option(
        "prefs",
        {
            "download.default_directory": str(downloads),
            "profile.default_content_setting_values.automatic_downloads": 1,
        },
    )
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox(downloads: pathlib.Path) -> Any:
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = "/usr/bin/firefox-esr"
    options.set_preference("intl.accept_languages", "es-ES")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class Visitor:
    def __init__(self, browser: str, folder: pathlib.Path) -> None:
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        self.driver = {"chromium": chromium, "firefox": firefox}[browser](self.downloads)
        self.driver.set_window_size(1366, 900)
        width, height = self.script("return [innerWidth, innerHeight]")
        self.driver.set_window_size(2 * 1366 - width, 900 + 768 - height)

    def script(self, code: str, *arguments: object) -> Any:
        return self.driver.execute_script(code, *arguments)

    def open(self, address: str) -> None:
        self.driver.get(address)
        self.wait_for_window()

    def reload(self) -> None:
        self.script("location.reload()")  # Firefox's driver would force it past the service worker.
        time.sleep(1)
        self.wait_for_window()

    def wait_for_window(self) -> None:
        eventually(
            lambda: self.script(
                "return 'screen' in document.body.children && !document.getElementById('loading')"
            )
        )
        time.sleep(1)

    def press(self, *keys: str, holding: str = "") -> None:
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding)
        actions.send_keys(*keys)
        if holding:
            actions.key_up(holding)
        actions.perform()
        time.sleep(0.4)

    def click(self, x: int, y: int, pointer: str = "mouse") -> None:
        actions = ActionChains(self.driver, duration=0)
        finger = actions.w3c_actions.add_pointer_input(pointer, f"a {pointer}")
        finger.create_pointer_move(duration=0, x=x, y=y)
        finger.create_pointer_down(button=0)
        finger.create_pointer_up(button=0)
        actions.perform()
        time.sleep(0.4)

    def download(self, suffix: str) -> bytes:
        path = eventually(
            lambda: next((each for each in self.downloads.glob(f"*{suffix}") if each.stat().st_size), None)
        )
        content = path.read_bytes()
        path.unlink()
        return content

    def saved_scene(self) -> Any:
        self.press("s", holding=Keys.CONTROL)
        return json.loads(self.download(".miradas"))

    def upload(self, path: pathlib.Path) -> None:
        self.driver.find_element("id", "picker").send_keys(str(path))
        time.sleep(1)
