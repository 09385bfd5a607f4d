"""A static site on loopback, and a phone whose browser can be shut and opened again."""

import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from support.browser import find_browser
from support.npm import packed
from support.phone import TOUCH

from uu_explore.offline.runtime import PYODIDE, VIZ

PATIENCE = 240_000


def runtime_folder():
    """A folder with the two tarballs, for `--runtime`."""
    packed(PYODIDE)
    return packed(VIZ).parent


class Host:
    """Serves a folder. `stop` takes it off the network, and `start` brings it back."""

    def __init__(self, folder):
        self.folder, self.port, self.asked = folder, 0, []
        self.withheld = ()
        """Requests whose path ends in one of these wait until `release` is set."""
        self.release = threading.Event()
        self._server = None

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                if self.path.endswith(host.withheld):
                    host.release.wait()
                with contextlib.suppress(ConnectionError):
                    super().do_GET()

            def log_message(self, *_):
                pass

        handler = functools.partial(Handler, directory=self.folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def stop(self):
        self.release.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class Phone:
    """A Chromium with a profile on disk. It fails on a script error, or a call to another host."""

    def __init__(self, browser, profile):
        self._kind, self._profile = browser.browser_type, profile
        self.faults = []
        self.context = None

    def _launch(self):
        return self._kind.launch_persistent_context(
            self._profile, executable_path=find_browser(), args=["--disable-gpu"], **TOUCH
        )

    def open(self):
        """Start the browser, or start it again, and return its page."""
        self.close()
        self.context = self._launch()
        self.context.set_default_timeout(PATIENCE)
        self.context.on("request", self._note_request)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        return self.context.new_page()

    def _note_request(self, request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            self.faults.append(request.url)

    def close(self):
        if self.context:
            self.context.close()
        self.context = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
        assert self.faults == []


def wait_until_stored(page):
    """Wait until the app can work offline, and has made its bytecode."""
    page.wait_for_selector("body[data-offline=ready][data-prepared]")


PLAY_ON = """async (most) => {
  const one = (selector) => document.querySelector(selector);
  const isWaiting = () => one(".uu-live[aria-busy=true], .uu-play[data-stage=bots]");
  for (let taps = 0; taps < most && !one(".uu-play[data-stage=over]"); taps++) {
    const kinds = ["ways button", "holding .uu-usable", "usable", "prompt .uu-key-cap"];
    kinds.map((kind) => one(`.uu-${kind}`)).find(Boolean).click();
    do await new Promise((resume) => setTimeout(resume, 5));
    while (isWaiting());
  }
  return one(".uu-play").dataset.stage;
}"""
"""A script that takes the first thing on offer at the table, so many times or to the end."""
