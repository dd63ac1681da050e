"""The built site on a plain static server, in a sub-folder; and a learner at it."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect
from support import ROOT

DIST = ROOT / "web" / "dist"
PATIENCE = 120_000  # milliseconds
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
CANNOT_JUDGE = "This page cannot judge that"


class StockHost(SimpleHTTPRequestHandler):
    """Knows no more types than the oldest hosts do."""

    def guess_type(self, path):
        types = {"html": "text/html", "js": "application/javascript"}
        return types.get(path.rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        pass


@contextmanager
def served(handler=StockHost):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=DIST.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/dist/"
        server.shutdown()


class Learner:
    def __init__(self, page):
        self.page, self.status, self.report = page, page.locator("#status"), page.locator("#report")
        self.editor = page.locator(".cm-content")

    def wait(self):
        expect(self.page.locator("#progress")).to_have_attribute("data-phase", "idle", timeout=PATIENCE)

    def paste(self, code):
        self.editor.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        expect(self.status).not_to_be_empty(timeout=PATIENCE)
        self.wait()
        return self.status.inner_text()

    def judge(self, code):
        self.paste(code)
        return self.press("Judge")

    def open_file(self, path):
        self.page.locator("input[type=file]").set_input_files(path)

    def judge_file(self, path):
        self.open_file(path)
        return self.press("Judge")

    def on_a_board(self, code, board="2\n9 0\n0 1"):
        self.page.locator("details:has(#board)").evaluate("details => details.open = true")
        self.page.get_by_label("Your own board").fill(board)
        self.paste(code)
        return self.press("Run my program on it")

    @property
    def hint(self):
        return self.page.locator("[name=hint]:checked").input_value()

    @property
    def result(self):
        return json.loads(self.report.get_attribute("data-result"))
