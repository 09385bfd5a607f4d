"""npm packages for tests, fetched once into the user's cache."""

import os
import shutil
import subprocess

import pytest
from platformdirs import user_cache_path


def packed(package):
    """The tarball of `name@version`. Without npm the test skips, unless UU_REQUIRE_BROWSER=1."""
    folder = user_cache_path("uu-explore-tests", ensure_exists=True)
    path = folder / (package.removeprefix("@").replace("/", "-").replace("@", "-") + ".tgz")
    if not path.exists():
        if not (npm := shutil.which("npm")):
            give_up = pytest.fail if os.environ.get("UU_REQUIRE_BROWSER") == "1" else pytest.skip
            give_up(f"No npm, to fetch {package} with.")
        subprocess.run([npm, "pack", package], cwd=folder, check=True, capture_output=True)
    return path
