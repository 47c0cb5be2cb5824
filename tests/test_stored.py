import pytest

from voicehost.stored import NewerFormatError, StoredFile


@pytest.fixture
def reports():
    return []


@pytest.fixture
def file(tmp_path, reports):
    return StoredFile(tmp_path / "thing.json", 1, reports.append)


def test_what_is_written_is_read_back(file, reports):
    assert file.read(dict) is None
    assert file.write({"name": "Zoë"})
    assert file.read(dict) == {"version": 1, "name": "Zoë"}
    assert reports == []


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "na', b"[1]", b"\xff\x00\x01", b'{"version": 1}'])
def test_a_damaged_file_is_kept_and_named(file, reports, content):
    file.path.write_bytes(content)
    assert file.read(lambda data: data["name"]) is None
    kept = file.path.with_name("thing.json.damaged-1")
    assert kept.read_bytes() == content
    assert str(kept) in reports[0]


def test_a_newer_file_is_refused_and_left_untouched(file):
    file.path.write_text('{"version": 2}')
    with pytest.raises(NewerFormatError, match="newer voicehost"):
        file.read(dict)
    assert not file.write({"name": "x"})
    assert file.path.read_text() == '{"version": 2}'


def test_a_folder_that_cannot_be_written_is_reported(tmp_path, reports):
    (tmp_path / "home").write_text("a file where the folder should be")
    assert not StoredFile(tmp_path / "home" / "thing.json", 1, reports.append).write({})
    assert "Could not save" in reports[0]
