"""What runs in the app's Web Worker. `assets/worker.js` calls it, with JSON for all data."""

from __future__ import annotations

import json
import os
from pathlib import Path

from uu_explore.screens.connection import Connection
from uu_explore.screens.device.app import DeviceApp


class Worker:
    """The user's files are in `home`, which is only memory: the page stores each change."""

    def __init__(self, home: str, address: str, files: str) -> None:
        self._home = Path(home)
        self._home.mkdir(parents=True, exist_ok=True)
        self._versions: dict[str, tuple[int, ...]] = {}
        self.take(files)
        os.environ.update(UU_EXPLORE_CONFIG=home, UU_APP_ADDRESS=address)
        self._app = DeviceApp(self._home)
        self._connection = Connection(self._app)

    def take(self, files: str) -> None:
        """Take up files that the page, or another tab, has stored. A null text deletes one."""
        for name, text in json.loads(files).items():
            path = self._home / name
            path.parent.mkdir(exist_ok=True)
            if text is None:
                path.unlink(missing_ok=True)
            else:
                path.write_bytes(text.encode())
        self._versions = self._listed()

    def handle(self, request: str) -> str:
        reply = self._connection.handle(json.loads(request))
        before, self._versions = self._versions, self._listed()
        changes = dict.fromkeys(before.keys() - self._versions.keys()) | {
            name: (self._home / name).read_bytes().decode()
            for name, version in self._versions.items()
            if version != before.get(name)
        }
        return json.dumps({"shown": self._connection.shown, "reply": reply, "changes": changes})

    def _listed(self) -> dict[str, tuple[int, ...]]:
        """A file is always replaced whole, so each version of it has its own inode."""
        found = ((path, path.stat()) for path in self._home.rglob("*.*"))
        return {p.relative_to(self._home).as_posix(): (s.st_ino, s.st_mtime_ns) for p, s in found}
