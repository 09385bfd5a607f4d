"""As much of Binder as runs without Docker. It installs everything afresh, so it is opt-in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from support.browser import jupyterlab, settled

from uu_explore.cli.addresses import PAGES

ROOT = Path(__file__).parent.parent.parent
PREINSTALLED = {
    "jupyterlab": "4.4.9", "notebook": "7.4.7", "ipykernel": "7.0.1", "ipywidgets": "8.1.7",
}  # fmt: skip
"""From repo2docker's `environment.py-3.12-linux-64.lock` of August 2026. The build keeps them."""

pytestmark = pytest.mark.skipif(
    os.environ.get("UU_TEST_BINDER") != "1", reason="needs a package index: set UU_TEST_BINDER=1"
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stderr + done.stdout


def clone(folder):
    run("git", "clone", "--quiet", ROOT, folder)
    return folder


def environment(folder):
    """A new one, with Binder's version of Python if this machine has it."""
    wanted = (ROOT / "binder" / "runtime.txt").read_text().strip().replace("-", "")
    python = shutil.which(wanted)
    if not python or subprocess.run([python, "--version"], capture_output=True).returncode:
        python = sys.executable
    run(python, "-m", "venv", folder)
    return folder / "bin"


def test_repo2docker_runs_the_build_step_after_copying_the_files(tmp_path):
    programs = environment(tmp_path / "venv")
    run(programs / "pip", "install", "--no-compile", "jupyter-repo2docker")
    plan = ("--no-build", "--no-run", "--user-id=1000", "--user-name=jovyan")
    dockerfile = run(programs / "repo2docker", *plan, clone(tmp_path / "repository"))
    assert "python=3.12" in dockerfile
    assert dockerfile.index("src/ ${REPO_DIR}") < dockerfile.index("binder/postBuild")


def test_the_build_step_gives_both_links_with_no_network(browser, tmp_path, monkeypatch):
    from playwright.sync_api import expect

    programs, repository = environment(tmp_path / "venv"), clone(tmp_path / "notebooks")
    home = tmp_path / "home"
    home.mkdir()
    if (pip_settings := Path.home() / ".config" / "pip").is_dir():
        shutil.copytree(pip_settings, home / ".config" / "pip")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", f"{programs}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "JUPYTER_DATA_DIR"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    pins = [f"{name}=={version}" for name, version in PREINSTALLED.items()]
    run(programs / "pip", "install", "--no-compile", *pins)
    run("bash", "binder/postBuild", cwd=repository)
    assert set(pins) <= set(run(programs / "pip", "freeze").split())
    (tmp_path / "JUPYTER_CONFIG_DIR").symlink_to(home / ".jupyter")

    monkeypatch.setattr(sys, "executable", str(programs / "python"))
    with jupyterlab(tmp_path) as lab, browser.new_page() as page:
        page.set_default_timeout(120_000)
        # Voilà asks a CDN for icons, and must do without them.
        page.route(
            lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), lambda r: r.abort()
        )
        page.goto(f"{lab.address}/?token={lab.token}")
        page.get_by_role("link", name="Can you Neigh a Neigh?").click()
        page.locator(".uu-exercise .uu-card").first.wait_for()

        lab.open(page, "notebooks/lessons/03-chains.ipynb")
        lab.command(page, "notebook:run-all-cells")
        expect(page.get_by_label("Your full name")).to_be_attached(timeout=120_000)
        settled(page)
        page.locator(".uu-live .uu-answers").get_by_role("button", name="discard").first.click()
        expect(page.locator(".uu-stepper .uu-graph svg")).to_have_count(2)

        page.goto(f"{lab.address}/{PAGES['Referee']}")
        page.get_by_label("What happened?").wait_for()
        assert "Traceback" not in page.inner_text("body")
