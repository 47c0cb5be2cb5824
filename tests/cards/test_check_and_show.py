import csv
import io
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voicehost.cards.cells import write_csv
from voicehost.cards.entry import Entry
from voicehost.cards.reader import read_deck


def test_check_sums_up_a_good_deck(deck_command, saved):
    status, out, errors = deck_command("check", saved("text,pile,level\ngrumpy,A,\nyak,B,red\ngnu,B,\nemu,B,"))
    assert (status, errors) == (0, "")
    assert out.splitlines()[0].endswith("deck.csv: 4 entries, ready to play.")
    assert out.splitlines()[1:] == [
        "  Randomise: 1 card in pile A, 1 card in pile B (a two-pile game)",
        "  ROLLICK!: 3 blue clues, 1 red clue",
        "  Randomonium: 1 tile",
    ]


def test_check_exits_2_with_every_fault(deck_command, saved):
    status, out, errors = deck_command("check", saved("text,pile\n" + "yak,Z\n" * 300))
    assert (status, out) == (2, "")
    assert re.findall(r"row (\d+)", errors) == [str(row) for row in range(2, 302)]


def test_check_warns_of_calls_their_homophones_and_repeats(deck_command, saved):
    entries = "Point|steel|paws|a fowl|flute|pointing|stealing a car|knight|night|yak|Yak"
    status, out, _ = deck_command("check", saved(entries.replace("|", "\n")))
    assert status == 0
    assert re.findall(r"Warning: (.*?)\.(?: While|\n)", out) == [
        'row 1: "Point" is the referee\'s call "point"',
        'row 2: "steel" sounds like the referee\'s call "steal"',
        'row 3: "paws" sounds like the referee\'s call "pause"',
        'row 4: "a fowl" sounds like the referee\'s call "foul"',
        'row 9: "night" sounds like "knight" in row 8',
        'row 11: "Yak" repeats row 10',
    ]


def test_check_warns_of_a_misspelt_column_a_missing_pile_and_a_contradiction(deck_command, saved):
    _, out, _ = deck_command("check", saved("text,pile,levle,accept,reject\nyak,,easy\ngnu,A,,ox,Ox"))
    assert [line.split(" ", 3)[3][:26] for line in out.splitlines() if line.startswith("Warning")] == [
        'the column "levle" is igno',
        '"yak" has no pile, so Rand',
        '"Ox" is listed under `reje',
    ]


def test_show_writes_csv_with_a_header(deck_command, saved):
    status, out, _ = deck_command("show", saved("Text;Level;Accept\ncafé, bar;RED;inn|pub".encode("utf-16")))
    assert (status, out) == (0, 'text,pile,level,accept,reject,say\n"café, bar",,hard,inn|pub,,\n')


def test_show_guards_formulas(deck_command, saved):
    _, out, _ = deck_command("show", saved("=SUM(A1)\n+1\n-5 degrees\n@home\nx;=1+1\nx-ray"))
    shown = [row["text"] for row in csv.DictReader(io.StringIO(out))]
    assert shown == ["'=SUM(A1)", "'+1", "'-5 degrees", "'@home", "x;'=1+1", "x-ray"]


awkward = st.builds(
    lambda *parts: " ".join("".join(parts).split()),
    st.text("=+-@'\";,# ", max_size=4),
    st.sampled_from(["a", "007", "text", "é"]),
    st.text("=+-@'\";,\\ ", max_size=4),
)
any_entry = st.builds(Entry, awkward, st.none(), st.none(), st.tuples(awkward), st.tuples(awkward, awkward), awkward)


@settings(
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(any_entry, min_size=1, max_size=3))
def test_what_show_writes_holds_no_formula_and_reads_back_the_same(saved, entries):
    write_csv(entries, out := io.StringIO())
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(out.getvalue()), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    assert list(read_deck(saved(out.getvalue())).entries) == entries
