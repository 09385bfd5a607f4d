"""A build hook that compiles the engine's hot modules with mypyc, if it is asked to.

    HATCH_BUILD_HOOK_ENABLE_MYPYC=1 pip install .

It works on a copy, since a compiled module beside its source would shadow every later edit. That
is why it is not hatch-mypyc, which builds in place.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "uu_explore"
# No library is installed beside the compiler, and the modules that are not compiled may use any.
MYPY_FLAGS = ["--ignore-missing-imports", "--follow-imports=silent"]
SETUP = """\
from setuptools import setup
from mypyc.build import mypycify

modules = mypycify({arguments!r}, opt_level={level!r}, debug_level="0", group_name={group!r})
setup(name="compiled", packages=[], ext_modules=modules)
"""


def is_wanted() -> bool:
    return os.environ.get("HATCH_BUILD_HOOK_ENABLE_MYPYC") in ("1", "true")


class CompileEngine(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return list(self.config["compiler"]) if is_wanted() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not is_wanted():
            return
        if version == "editable":
            self.app.display_warning("An editable install runs the source, so nothing is compiled.")
            return
        self._folder = TemporaryDirectory()
        work = Path(self._folder.name)
        shutil.copytree(Path(self.root, PACKAGE), work / PACKAGE)
        # Its imports would have mypy read the whole package.
        (work / PACKAGE / "__init__.pyi").unlink()
        setup = SETUP.format(
            arguments=[*MYPY_FLAGS, *self._modules(work)],
            level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
            group=f"{PACKAGE}._engine",
        )
        (work / "setup.py").write_text(setup, encoding="utf-8")
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib", "built"]
        if subprocess.run(build, cwd=work).returncode:
            self.app.abort(
                "The engine could not be compiled, which takes a C compiler and Python's headers. "
                "Without HATCH_BUILD_HOOK_ENABLE_MYPYC it installs as pure Python."
            )
        for path in (work / "built").rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(path)] = path.relative_to(work / "built").as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if not build_data["pure_python"]:
            self._folder.cleanup()

    def _modules(self, work: Path) -> list[str]:
        found: list[Path] = []
        for pattern in self.config["modules"]:
            paths = sorted((work / PACKAGE).glob(f"{pattern}.py"))
            if not paths:
                self.app.abort(f"pyproject.toml: no module to compile matches '{pattern}'.")
            found += [path for path in paths if path.stem != "__init__"]
        left_out = {work / PACKAGE / f"{name}.py" for name in self.config["except"]}
        return [path.relative_to(work).as_posix() for path in found if path not in left_out]
