"""The files of `app/`: a first page that shows at once, and the engine that loads behind it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlencode

from markupsafe import Markup

from uu_explore.asking.store import current_index
from uu_explore.offline.engine_archive import engine_archive
from uu_explore.render.markup import palette, tag
from uu_explore.render.site.front import stored_answers
from uu_explore.render.site.links import APP
from uu_explore.screens import bundle
from uu_explore.screens.connection import Connection
from uu_explore.screens.device.app import DeviceApp

_ASSETS = Path(__file__).parent / "assets"
_NAME = "Unicorn referee"
_ICONS = ("icon.svg", "icon-192.png")
_WHILE_LOADING = {
    "nothing": "No stored ruling answers that. The engine will, once it has loaded.",
    "story": "The engine will read your story once it has loaded. These rulings are only near it.",
    "no engine": "We found no ruling on {} together. The engine will play them out.",
}


def app_files(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each file by its path in the site.

    A part's folder is named after its content. So no cache can mix two releases, and a new release
    fetches only the parts that have changed.
    """
    python = _in_folder("runtime", runtime)
    engine = _in_folder(
        "engine", {"python.tar.xz": engine_archive(), "worker.js": _asset("worker.js")}
    )
    rulings = stored_answers(
        current_index(), _WHILE_LOADING, lambda k, id: f"#{urlencode({k: id})}"
    )
    scripts = [bundle.script().encode(), *map(_asset, ("files.js", "engine.js", "shell.js"))]
    page = _in_folder(
        "page",
        {
            "app.js": b"\n".join(scripts),
            "app.css": bundle.styles().encode() + _asset("shell.css"),
            "rulings.js": rulings.encode(),
        },
    )
    parts = python | engine | page
    files = parts | {name: _asset(name) for name in _ICONS}
    files["manifest.json"] = json.dumps(_manifest()).encode()
    files["index.html"] = _first_page(parts).encode()
    release = {"id": _digest(files), "files": sorted(files)}
    files["service-worker.js"] = f"const RELEASE = {json.dumps(release)};\n".encode() + _asset(
        "service-worker.js"
    )
    return {APP + name: content for name, content in files.items()}


def _asset(name: str) -> bytes:
    return (_ASSETS / name).read_bytes()


def _digest(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def _in_folder(part: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    folder = f"{part}-{_digest(files)}"
    return {f"{folder}/{name}": content for name, content in files.items()}


def _manifest() -> dict[str, object]:
    return {
        "name": _NAME,
        "short_name": "Referee",
        "description": "An unofficial referee for Unstable Unicorns and UNOcorns.",
        "start_url": ".",
        "display": "standalone",
        "background_color": palette()["paper"],
        "theme_color": palette()["accent"],
        "icons": [
            {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml", "purpose": "any maskable"},
            {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
        ],
    }


def _first_page(parts: Mapping[str, bytes]) -> str:
    """It holds the app's first drawing, so that one can type and tap before Python runs."""
    paths = {Path(path).name: path for path in parts}
    start = {
        "shown": Connection(DeviceApp(Path())).shown,
        "files": {Path(path).name: [path, len(content)] for path, content in parts.items()},
    }
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="color-scheme", content="light dark"),
        tag("title", _NAME),
        tag("link", rel="manifest", href="manifest.json"),
        tag("link", rel="icon", href="icon.svg"),
        tag("link", rel="apple-touch-icon", href="icon-192.png"),
        tag("link", rel="stylesheet", href=paths["app.css"]),
    )
    cannot_start = (
        "The app is starting. If this stays, it cannot run here: it needs JavaScript, a recent "
        "browser, and a web address rather than a file."
    )
    body = tag(
        "body.shell",
        tag("main", tag("h1.spoken", _NAME), tag("p.cannot-start", cannot_start)),
        # With `<` escaped, nothing can close the element that holds the data.
        tag(
            "script.start",
            Markup(json.dumps(start).replace("<", "\\u003c")),
            type="application/json",
        ),
        tag("script", src=paths["app.js"], type="module"),
    )
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"
