import hashlib
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from voicehost.cli.main import main
from voicehost.errors import UserError
from voicehost.models import catalogue, download, receipt, store


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != receipt.NAME}


def voice_files(server):
    return {name: content for name, content in server.files.items() if name.startswith("v.")}


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_a_model_is_fetched_once_with_progress_on_standard_error(root, server, capsys):
    assert store.installed("voice") is None
    assert server.requests == []
    assert store.ensure("voice") == root / "voice"
    assert contents(root / "voice") == voice_files(server)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "1.5/1.5 MB" in printed.err
    assert store.ensure("voice") == store.installed("voice") == root / "voice"
    assert len(server.requests) == 2
    assert [path.name for path in root.iterdir() if path.is_dir()] == ["voice"]


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_download_installs_nothing_and_is_carried_on_later(root, server, honours_ranges):
    server.breaks_off_at, server.honours_ranges = 1 << 20, honours_ranges
    with pytest.raises(UserError, match=r"keeps breaking off.*voicehost models get voice"):
        store.ensure("voice")
    assert not (root / "voice").exists()
    server.breaks_off_at, server.requests = None, []
    assert contents(store.ensure("voice")) == voice_files(server)
    assert server.requests == [("v.onnx", 1 << 20)]


@pytest.mark.parametrize("honours_ranges", [True, False])
@pytest.mark.parametrize("already", [0, 1000])
def test_only_the_wanted_stretch_of_a_file_is_kept(root, server, tmp_path, honours_ranges, already):
    server.honours_ranges, wanted = honours_ranges, server.files["v.onnx"][1_100_000:1_400_000]
    file = catalogue.SourceFile("v.onnx", len(wanted), hashlib.sha256(wanted).hexdigest(), offset=1_100_000)
    (tmp_path / "part").write_bytes(wanted[:already])
    download.fetch(f"{server.address}/v.onnx", file, tmp_path / "part")
    assert (tmp_path / "part").read_bytes() == wanted
    assert server.requests == [("v.onnx", 1_100_000 + already)]


def test_a_model_built_for_another_version_does_not_count_as_installed(root):
    store.ensure("voice")
    catalogue.catalogue()["voice"] = replace(catalogue.look_up("voice"), needs=("head-2.npz",))
    assert store.installed("voice") is None


def test_a_spoilt_half_download_is_started_again(root, server):
    fill(root / ".voice.download", {"v.onnx": b"junk"})
    assert contents(store.ensure("voice")) == voice_files(server)


@pytest.mark.parametrize("wrong", [bytes(1_500_000), b"<html>Sign in to the wifi</html>", bytes(2_000_000)], ids=len)
def test_a_file_with_the_wrong_checksum_is_refused(root, server, wrong):
    server.files["v.onnx"] = wrong
    with pytest.raises(UserError, match="checksum"):
        store.ensure("voice")
    assert not list(root.rglob("v.onnx"))


def test_a_refusal_is_named(root, server):
    del server.files["v.onnx"]
    with pytest.raises(UserError, match=r"v\.onnx answered 404"):
        store.ensure("voice")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda folder: os.truncate(folder / "v.onnx", 1000),
        lambda folder: (folder / "v.onnx").unlink(),
        lambda folder: (folder / "v.onnx.json").write_bytes(b'{"rate": 2}'),
        lambda folder: os.truncate(folder / receipt.NAME, 10),
        shutil.rmtree,
    ],
    ids=["truncated", "deleted", "changed", "torn receipt", "gone"],
)
def test_a_damaged_model_is_fetched_again(root, server, spoil):
    spoil(store.ensure("voice"))
    assert store.installed("voice") is None
    assert contents(store.ensure("voice")) == voice_files(server)


def test_a_damaged_model_is_named_when_there_is_no_network(root, server):
    os.truncate(store.ensure("voice") / "v.onnx", 1000)
    server.stop()
    with pytest.raises(UserError, match=r"voice in .*my models.* v\.onnx is truncated.*cannot be reached"):
        store.ensure("voice")


def test_a_start_only_measures_big_files_but_models_get_hashes_them(root, server):
    (store.ensure("voice") / "v.onnx").write_bytes(bytes(1_500_000))
    assert store.installed("voice")
    assert main(["models", "get"]) == 0
    assert contents(root / "voice") == voice_files(server)
    assert store.installed("ears") is None


def test_two_starts_at_once_fetch_one_copy(root, server):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(store.ensure, ["voice"] * 2)) == [root / "voice"] * 2
    assert len(server.requests) == 2


def test_a_zip_file_is_unpacked_without_its_top_folder(root):
    assert (store.ensure("ears") / "am" / "final.mdl").read_bytes() == b"weights"


def test_a_model_from_a_newer_voicehost_is_left_alone(root, server):
    (store.ensure("voice") / receipt.NAME).write_text(json.dumps({"version": 2}))
    with pytest.raises(UserError, match="newer voicehost"):
        store.ensure("voice")
    assert len(server.requests) == 2


def test_a_folder_that_cannot_be_written_is_named(root):
    root.write_text("a file in the way")
    with pytest.raises(UserError, match=r"my models.*VOICEHOST_MODELS"):
        store.ensure("voice")


def test_a_dropped_folder_is_used_as_it_is_under_its_published_name(root, drop, server):
    own = fill(drop / "ears-0.2", {"am/final.mdl": b"mine"})
    assert store.ensure("ears") == own
    assert server.requests == []


def test_dropped_source_files_are_not_downloaded(root, drop, server):
    fill(drop, {"v.onnx": server.files["v.onnx"]})
    assert contents(store.ensure("voice")) == voice_files(server)
    assert server.requests == [("v.onnx.json", 0)]


def test_an_incomplete_folder_of_the_users_own_is_named_and_never_replaced(root, tmp_path):
    own = fill(root / "voice", {"mine.onnx": b"precious"})
    with pytest.raises(UserError, match=r"lacks \*\.onnx\.json"):
        store.ensure("voice")
    with pytest.raises(UserError, match="never replaced"):
        store.adopt("voice", fill(tmp_path / "other", {"a.onnx": b"a", "a.onnx.json": b"{}"}))
    assert contents(own) == {"mine.onnx": b"precious"}


def test_get_from_installs_a_folder_or_a_zip_file(root, server, tmp_path):
    files = {"mine.onnx": b"a", "mine.onnx.json": b"{}"}
    assert main(["models", "get", "voice", "--from", str(fill(tmp_path / "own", files))]) == 0
    assert contents(store.ensure("voice")) == files
    assert main(["models", "get", "ears", "--from", str(fill(tmp_path, server.files) / "ears.zip")]) == 0
    assert store.installed("ears")
    assert server.requests == []


@pytest.mark.parametrize(
    ("own", "cause"),
    [("nowhere", "nothing at"), ("drop", "lacks"), ("ears.zip", "lacks"), ("v.onnx", "not a whole zip")],
)
def test_get_from_refuses_what_is_not_the_model_and_keeps_the_old_one(root, server, tmp_path, capsys, own, cause):
    store.ensure("voice")
    assert main(["models", "get", "voice", "--from", str(fill(tmp_path, server.files) / own)]) == 2
    assert cause in capsys.readouterr().err
    assert contents(store.installed("voice")) == voice_files(server)


def test_list_shows_each_models_state(root, capsys):
    os.truncate(store.ensure("voice") / "v.onnx", 5)
    assert main(["models", "list"]) == 0
    voice, ears = capsys.readouterr().out.split("ears:")
    assert "2 MB to fetch; CC0" in voice
    assert "v.onnx is truncated" in voice
    assert "not installed" in ears
