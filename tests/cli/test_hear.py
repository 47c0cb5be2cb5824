import json

from tests.support.shouting import scene
from voicehost.audio.files import write_wav
from voicehost.cli.main import main


def test_each_row_gets_a_line_from_a_clean_state(tmp_path, capsys):
    write_wav(tmp_path / "shout.wav", scene("wizard", 0.8, "point"))
    (tmp_path / "batch.tsv").write_text("audio\tcards\n" + "shout.wav\tgrumpy | wizard\n" * 2)
    assert main(["hear", "--engine", "whisper", "--batch", str(tmp_path / "batch.tsv")]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert (first["audio"], first["identity"]) == ("shout.wav", False)
    (credit,), (command,) = first["credits"], first["commands"]
    assert (credit["card"], command["name"]) == ("wizard", "point")
    assert 1.1 < credit["at"] < 2.0 < command["at"]


def test_a_missing_recording_is_named_before_anything_is_heard(tmp_path, capsys):
    (tmp_path / "batch.tsv").write_text("audio\tcards\ngone.wav\twizard\n")
    assert main(["hear", "--batch", str(tmp_path / "batch.tsv")]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "gone.wav" in printed.err) == ("", True)
