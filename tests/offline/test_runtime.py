"""Fetching the browser's runtime, against small stand-ins on loopback."""

import hashlib
import io
import tarfile

import pytest
from support.static_app import Host

from uu_explore import InputError
from uu_explore.cli import main
from uu_explore.offline import runtime

CONTENT = {"engine@1.0": ("engine.wasm", b"wasm"), "@scope/draw@2.0": ("dist/draw.js", b"script")}
EXPECTED = {"engine.wasm": b"wasm", "draw.js": b"script"}


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch, tmp_path):
    pinned = [
        runtime.Pinned(package, path, hashlib.sha256(content).hexdigest())
        for package, (path, content) in CONTENT.items()
    ]
    monkeypatch.setattr(runtime, "PINNED", pinned)
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")  # no npm


@pytest.fixture
def cdn(monkeypatch, tmp_path):
    for package, (path, content) in CONTENT.items():
        (file := tmp_path / "cdn" / package / path).parent.mkdir(parents=True)
        file.write_bytes(content)
    with Host(tmp_path / "cdn") as host:
        monkeypatch.setattr(runtime, "CDN", host.address)
        yield host


@pytest.fixture
def tarballs(tmp_path):
    names = ["engine-1.0.tgz", "scope-draw-2.0.tgz"]
    for name, (path, content) in zip(names, CONTENT.values(), strict=True):
        pack(tmp_path / name, path, content)
    return tmp_path


def pack(tarball, path, content):
    with tarfile.open(tarball, "w:gz") as archive:
        member = tarfile.TarInfo(f"package/{path}")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))


def test_it_is_downloaded_once(cdn):
    assert runtime.runtime_files() == runtime.runtime_files() == EXPECTED
    assert len(cdn.asked) == 2


def test_a_damaged_cache_is_filled_again(cdn, tmp_path):
    runtime.runtime_files()
    next((tmp_path / "cache/runtime").iterdir()).write_bytes(b"rot")
    assert runtime.runtime_files() == EXPECTED


def test_a_download_with_another_hash_is_refused_and_not_kept(cdn, tmp_path):
    (cdn.folder / "engine@1.0/engine.wasm").write_bytes(b"other")
    with pytest.raises(InputError, match="SHA-256 differs"):
        runtime.runtime_files()
    assert not (tmp_path / "cache").exists()


def test_with_no_network_it_says_what_to_do(cdn, capsys):
    cdn.stop()
    assert main(["site", "public", "--app"]) == 2
    assert "--runtime" in capsys.readouterr().err


def test_tarballs_take_the_place_of_a_download_now_and_later(cdn, tarballs):
    assert runtime.runtime_files(tarballs) == runtime.runtime_files() == EXPECTED
    assert cdn.asked == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "no such file"),
        (lambda path: path.write_bytes(path.read_bytes()[:40]), "damaged"),
        (lambda path: path.write_text("<html>"), "damaged"),
        (lambda path: pack(path, "other.wasm", b"wasm"), "not engine@1.0"),
        (lambda path: pack(path, "engine.wasm", b"other"), "SHA-256 differs"),
    ],
)
def test_a_bad_tarball_is_named(tarballs, spoil, cause):
    spoil(tarballs / "engine-1.0.tgz")
    with pytest.raises(InputError, match=cause) as caught:
        runtime.runtime_files(tarballs)
    assert caught.value.file == str(tarballs / "engine-1.0.tgz")


def test_a_runtime_with_nothing_to_run_is_an_error(capsys):
    assert main(["site", "public", "--runtime", "."]) == 2
    assert "--app" in capsys.readouterr().err
