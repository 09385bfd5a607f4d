"""The IPython extension with which a notebook's first cell makes Google Colab ready.

Colab runs on its own old IPython and ipywidgets, which pip would replace if it were left to follow
our requirements. So that cell installs this package alone, and this installs the rest.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
from importlib import invalidate_caches
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement

from uu_explore.core.data import data_dir
from uu_explore.core.errors import InputError

_COLABS_OWN = {"ipython", "ipywidgets", "jupyterlab", "traitlets", "voila"}
_SAMPLE = "sample-class"


def load_ipython_extension(_shell: object) -> None:
    needs = map(Requirement, requires("uu-explore") or ())
    wanted = [
        f"{each.name}{each.specifier}"
        for each in needs
        if each.name not in _COLABS_OWN
        and (not each.marker or each.marker.evaluate({"extra": "learning"}))
    ]
    command = [sys.executable, "-m", "pip", "install", "--quiet", *wanted]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise InputError(f"pip could not install what uu-explore needs: {done.stderr[-500:]}")
    invalidate_caches()
    # Colab opens a notebook without the files beside it.
    if not Path(_SAMPLE).exists():
        shutil.copytree(data_dir("notebooks") / _SAMPLE, _SAMPLE)
