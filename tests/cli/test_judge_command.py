import json
import subprocess
import sys

import pytest

from voicehost.cards.table import MAX_BYTES
from voicehost.cli.main import main

TABLE = "card\tguess\npiñata\tpinata\n007\tnull\n"


def batch(tmp_path, capsys, data):
    path = tmp_path / "cases.tsv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    assert main(["judge", "--strictness", "exact", "--batch", str(path)]) == 0
    return [
        (row["card"], row["guess"], row["accepted"]) for row in map(json.loads, capsys.readouterr().out.splitlines())
    ]


def test_the_exit_code_is_the_verdict_and_normal_the_default(capsys):
    assert main(["judge", "dreaming", "having a dream"]) == 0
    assert capsys.readouterr().out == 'accepted: "dream" is the card with another ending\n'
    assert main(["judge", "--strictness", "exact", "dreaming", "having a dream"]) == 1
    assert capsys.readouterr().out.startswith("refused: ")


@pytest.mark.parametrize(
    "data",
    [
        TABLE,
        TABLE.rstrip(),
        TABLE.encode("utf-8-sig"),
        TABLE.replace("\n", "\r\n").encode("utf-16"),
        TABLE.replace("\n", "\r").encode("cp1252"),
        "sep=;\n" + TABLE.replace("\t", ";"),
        TABLE.replace("\t", ","),
        "My cases\n\nNote\t GUESS \tCard\n\t\t\nx\tpinata\tpiñata\textra\n\n\tnull\t007\n",
        '"card"\t"guess"\n"piñata"\t"pinata"\n"007"\t"null"\n',
    ],
)
def test_a_batch_is_read_however_it_was_saved(tmp_path, capsys, data):
    assert batch(tmp_path, capsys, data) == [("piñata", "pinata", True), ("007", "null", False)]


def test_every_row_gets_its_line_whatever_its_quotation_marks(tmp_path, capsys):
    table = 'card\tguess\ncat\t"cat\ndog\tdog"\nowl\t"an ""owl"""\nhen\t"a\nhen"\nfox\t"fox" maybe\nbee\n\tant\n'
    assert batch(tmp_path, capsys, table) == [
        ("cat", '"cat', True),
        ("dog", 'dog"', True),
        ("owl", 'an "owl"', True),
        ("hen", "a\nhen", True),
        ("fox", '"fox" maybe', True),
        ("bee", "", False),
        ("", "ant", False),
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "cannot read"),
        (b"", "no header that names the columns card and guess"),
        (b"card\tanswer\ncat\tcat\n", "no header that names the columns card and guess"),
        (bytes(range(256)) * 4, "not a text file"),
        (b"x" * (MAX_BYTES + 1), "larger than the limit of 20 MB"),
    ],
    ids=["missing", "empty", "other columns", "binary", "huge"],
)
def test_a_bad_file_is_named_with_its_cure(tmp_path, capsys, data, message):
    path = tmp_path / "cases.tsv"
    if data is not None:
        path.write_bytes(data)
    assert main(["judge", "--batch", str(path)]) == 2
    out, err = capsys.readouterr()
    assert (out, message in err, str(path) in err) == ("", True, True)


@pytest.mark.parametrize(
    "arguments",
    [[], ["cat"], [" ", "cat"], ["cat", "cat " * 600], ["--batch", "x.tsv", "cat"], ["--strictness", "kind", "a", "b"]],
)
def test_a_mistake_in_the_arguments_exits_2(capsys, arguments):
    assert main(["judge", *arguments]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_real_command_reads_a_pipe_and_prints_only_json():
    command = [sys.executable, "-m", "voicehost", "judge", "--batch", "-"]
    done = subprocess.run(command, input=b"card\tguess\nknight\tnight\n", capture_output=True, check=True)
    why = '"night" sounds the same as the card'
    assert json.loads(done.stdout) == {"card": "knight", "guess": "night", "accepted": True, "why": why}
