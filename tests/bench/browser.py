"""Times the browser's edition in Chromium. Usage: browser.py MODEL_FOLDER, with tests/ports on PYTHONPATH."""

import functools
import http.server
import pathlib
import statistics
import sys
import tempfile
import threading
import time

from editions import BUILD, SENTENCE, packed
from selenium.webdriver import Keys
from visitor import Visitor

WATCH = """
const paint = CanvasRenderingContext2D.prototype.putImageData;
window.paints = []; window.keys = []; window.longestPause = 0;
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
  paint.apply(this, all);
  paints.push(performance.now());
};
addEventListener("keydown", () => keys.push(performance.now()), true);
let last = performance.now();
setInterval(() => {
  longestPause = Math.max(longestPause, performance.now() - last);
  last = performance.now();
}, 4);
"""
HEADS_SLIDER, FOLDER_BUTTON, SENTENCE_FIELD = (119, 296), (718, 706), (800, 48)


def report(visitor: Visitor, what: str, keys: list[str], until: str, wait: float, holding: str = "") -> None:
    times = []
    for key in keys:
        visitor.script("longestPause = 0")
        visitor.press(key, holding=holding)
        time.sleep(wait)
        times.append(visitor.script(f"return {until} - keys.at(-1)"))
    pause = visitor.script("return longestPause")
    print(f"{what}: median {statistics.median(times):.0f} ms, worst {max(times):.0f}; last pause {pause:.0f}")


def main() -> None:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=str(BUILD / "web"))
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    scene = {"text": SENTENCE, "weights": "random", "heads": 2, "d_model": 8}
    link = f"http://127.0.0.1:{server.server_port}/?scene=" + packed(
        {"format": "miradas", "version": 2, "scene": scene}
    )
    first_paint = "paints.find((time) => time > keys.at(-1))"
    with tempfile.TemporaryDirectory() as folder:
        visitor = Visitor("chromium", pathlib.Path(folder))
        visitor.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        visitor.open(link)
        print(f"First paint: {visitor.script('return paints[0]'):.0f} ms")
        report(visitor, "A step, the first time", [Keys.PAGE_DOWN] * 10, first_paint, 0.6)
        report(visitor, "A step, again", [Keys.PAGE_UP] * 6, first_paint, 0.1)
        visitor.click(*HEADS_SLIDER)
        report(visitor, "A slider", [Keys.RIGHT, Keys.LEFT] * 4, "paints.at(-1)", 0)
        visitor.press("m", holding=Keys.CONTROL)
        visitor.click(*FOLDER_BUTTON)
        visitor.upload(pathlib.Path(sys.argv[1]))
        time.sleep(8)
        visitor.click(*SENTENCE_FIELD)
        visitor.press(Keys.HOME, "y ", Keys.ESCAPE)  # Out of the field, whose cursor would go on painting.
        time.sleep(2)
        report(visitor, "The model, on a new sentence", list("zyzy"), "paints.at(-1)", 1.2, Keys.CONTROL)
        visitor.driver.quit()


main()
