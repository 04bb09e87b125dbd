"""A static host for the browser's edition, and the browsers that visit it."""

import http.server
import re
import threading

import pytest
from editions import BUILD, FIXTURES
from visitor import Visitor


class Host(http.server.SimpleHTTPRequestHandler):
    """Serves the edition from a subfolder with no special headers, and the fixtures as a Hub."""

    def translate_path(self, path):
        path = path.split("?")[0]
        if path.startswith("/hub/test/"):
            return str(FIXTURES / "models" / re.sub(r"/resolve/\w+", "", path.removeprefix("/hub/test/")))
        return str(BUILD / "web" / path.removeprefix("/course/miradas/"))

    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path == "/framed":
            port = self.server.server_port
            self.send_page(
                f'<iframe src="http://127.0.0.1:{port}/course/miradas/" width="1200" height="700">'
            )
        elif self.path.startswith("/course/miradas/mirrored.html"):
            self.send_page((BUILD / "web/index.html").read_text().replace("https://huggingface.co", "/hub"))
        else:
            super().do_GET()

    def end_headers(self):
        if self.path.startswith("/hub/"):
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", '"any"')
        super().end_headers()

    def send_page(self, html):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(html.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host():
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Host)
    server.requests = []
    server.site = f"http://127.0.0.1:{server.server_port}/course/miradas/"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture(params=["chromium", "firefox"])
def visitor(request, tmp_path):
    opened = Visitor(request.param, tmp_path)
    yield opened
    opened.driver.quit()
