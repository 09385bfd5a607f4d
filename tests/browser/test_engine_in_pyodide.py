"""The engine that the app ships gives the answers that it gives under CPython."""

import json
from pathlib import Path

from support import engine_sample
from support.static_app import Host

_RUN = """async ([runtime, archive, source]) => {
  const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
  globalThis.uuViz = await (await import(`${runtime}/viz.js`)).instance();
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await (await fetch(archive)).arrayBuffer(), "xztar");
  return pyodide.runPython(`${source}\\nsample()`);
}"""


def test_every_ruling_and_a_sample_of_all_else_is_the_same(site_with_app, page):
    runtime, archive = (
        f"/app/{next((site_with_app / 'app').glob(pattern)).name}"
        for pattern in ("runtime-*", "engine-*")
    )
    source = Path(engine_sample.__file__).read_text(encoding="utf-8")
    with Host(site_with_app) as host:
        page.goto(host.address)
        there = json.loads(page.evaluate(_RUN, [runtime, f"{archive}/python.tar.xz", source]))
    here = json.loads(engine_sample.sample())
    assert len(here["rulings"]) > 400 and all(ruling[-1] for ruling in here["rulings"].values())
    assert here["graph"] and all(here["asked"])
    for part in here:
        assert there[part] == here[part]
