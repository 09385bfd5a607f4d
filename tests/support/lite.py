"""The lessons in JupyterLite, served on loopback, in a browser that can reach nothing else."""

import contextlib
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from support.browser import DESKTOP, settled

_CHROMIUMS_OWN = "content-autofill.googleapis.com"
"""The browser asks this about any page that has a form. It is refused too."""
_NOTEBOOK_IS_CONNECTED = """(path) => {
  const panel = window.jupyterapp?.shell.currentWidget;
  return panel?.context?.path === path && panel.context.isReady
    && panel.sessionContext.session?.kernel?.connectionStatus === "connected";
}"""
_OUTPUTS = """() => window.jupyterapp.shell.currentWidget.model.toJSON().cells
  .filter((cell) => cell.cell_type === "code")
  .map((cell) => ({ source: cell.source, count: cell.execution_count, outputs: cell.outputs }))"""


class _Handler(BaseHTTPRequestHandler):
    """Serves the site's `files`. As the browser's proxy, it notes and refuses every other host."""

    def do_GET(self):
        if host := urlsplit(self.path).hostname:
            self.server.refused.append(host)
        name = unquote(urlsplit(self.path).path).removeprefix("/uu/")
        name += "index.html" * name.endswith("/")
        if host or name not in self.server.files:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(self.server.files[name])

    def do_CONNECT(self):
        if (host := self.path.partition(":")[0]) != _CHROMIUMS_OWN:
            self.server.refused.append(host)
        self.send_error(403)

    def log_message(self, *_):
        pass


class Lite:
    """One pupil's browser. `files` is the site, and `refused` has the other hosts asked for."""

    def __init__(self, page, server):
        self.page, self.files, self.refused = page, server.files, server.refused
        self.site = f"http://127.0.0.1:{server.server_port}/uu/"

    def visit(self, path):
        """Load the page afresh, with a new kernel."""
        self.page.goto(f"{self.site}lessons/lab/index.html?path={path}")
        self.wait_for(path)

    def wait_for(self, path):
        self.page.wait_for_function(_NOTEBOOK_IS_CONNECTED, arg=path)

    def evaluate(self, code):
        """Run code in the open notebook's kernel. Returns the text of its value."""
        script = """async (code) => {
          const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
          const future = kernel.requestExecute({ code });
          let value = "";
          future.onIOPub = ({ content }) => (value = content.data?.["text/plain"] ?? value);
          return [(await future.done).content.evalue, value];
        }"""
        error, value = self.page.evaluate(script, code)
        assert not error, error
        return value

    def add_cell(self, source):
        script = """(source) => void window.jupyterapp.shell.currentWidget.model.sharedModel
          .addCell({ cell_type: "code", source })"""
        self.page.evaluate(script, source)

    def command(self, name, **arguments):
        script = "([name, args]) => window.jupyterapp.commands.execute(name, args).then(() => null)"
        self.page.evaluate(script, [name, arguments])

    def run_all(self):
        """Run every cell. Returns each one's `source`, `count` and `outputs`."""
        self.command("notebook:clear-all-cell-outputs")
        self.command("notebook:run-all-cells")
        if self.page.locator(".uu-live").count():
            settled(self.page)
        return self.page.evaluate(_OUTPUTS)

    def run(self, *sources):
        """Put these cells in place of the open notebook's, and run them in its kernel."""
        self.page.evaluate(
            """(sources) => {
              const model = window.jupyterapp.shell.currentWidget.model.sharedModel;
              const old = model.cells.length;
              const metadata = { ...model.cells.find((c) => c.cell_type === "code")?.metadata };
              const cells = sources.map((source) => ({ cell_type: "code", source, metadata }));
              model.insertCells(old, cells);
              model.deleteCellRange(0, old);
            }""",
            sources,
        )
        return self.run_all()


def faults(cells):
    """Every error and warning, and every cell that was not reached."""
    found = [f"not run: {cell['source'][:60]}" for cell in cells if cell["count"] is None]
    for output in (output for cell in cells for output in cell["outputs"]):
        if output["output_type"] == "error":
            found.append(f"{output['ename']}: {output['evalue']}")
        elif output.get("name") == "stderr":
            found.append("".join(output["text"]))
    return found


def text_of(cell):
    """What a cell printed or returned."""
    shown = (
        out.get("text") or out.get("data", {}).get("text/plain", "") for out in cell["outputs"]
    )
    return "".join(map("".join, shown))


@contextlib.contextmanager
def jupyterlite(browser, files):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.files, server.refused = dict(files), []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        # A proxy sees what workers and service workers ask for, as a page's routes do not.
        proxy = {"server": f"http://127.0.0.1:{server.server_port}", "bypass": "127.0.0.1"}
        context = browser.new_context(viewport=DESKTOP, proxy=proxy)
        context.set_default_timeout(120_000)
        try:
            yield Lite(context.new_page(), server)
        finally:
            context.close()
            server.shutdown()
