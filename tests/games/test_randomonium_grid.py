"""The placement rules, checked against a second, plainer statement of them."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.games.randomonium.grid import Grid

choices = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 99)), max_size=14)
quick = settings(max_examples=40, derandomize=True, deadline=None)


def tile(number):
    return tuple(f"{letter}{number}" for letter in "abcd")


def grown(choices):
    grid = Grid.starting_with(tile(0))
    for number, (word, beside) in enumerate(choices, 1):
        table_word = grid.open_words[beside % len(grid.open_words)]
        grid = grid.link(tile(number), tile(number)[word], table_word)
        yield grid, tile(number)[word], table_word


def touch(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def is_short_edge(place, outside):
    return any(place[0][axis] == place[1][axis] == outside[axis] for axis in (0, 1))


def is_legal(place, others):
    if any(cell in other.place for other in others for cell in place):
        return False
    edges = [(a, b, other) for other in others for a, b in product(place, other.place) if touch(a, b)]
    if len(edges) != 1:
        return False
    mine, theirs, neighbour = edges[0]
    return is_short_edge(place, theirs) or is_short_edge(neighbour.place, mine)


def cell_of(grid, word):
    return next(laid.place[laid.words.index(word)] for laid in grid.laid if word in laid.words)


def beside(cell):
    return [(cell[0] + x, cell[1] + y) for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0))]


@quick
@given(choices)
def test_m6_a_new_tile_has_one_neighbour_met_by_a_short_edge_and_the_linked_words_touch(choices):
    for grid, tile_word, table_word in grown(choices):
        assert is_legal(grid.laid[-1].place, grid.laid[:-1])
        assert touch(cell_of(grid, tile_word), cell_of(grid, table_word))


@quick
@given(choices.filter(bool))
def test_m6_a_word_is_open_exactly_when_a_legal_place_lies_beside_it(choices):
    *_, (grid, _, _) = grown(choices)
    for word in (word for laid in grid.laid for word in laid.words):
        places = [(near, far) for near in beside(cell_of(grid, word)) for far in beside(near)]
        assert (word in grid.open_words) == any(is_legal(place, grid.laid) for place in places)
    assert len(grid.open_words) >= 2


def test_m6_a_word_closes_once_it_is_hemmed_in():
    grid = Grid.starting_with(tile(0))
    for number in (1, 2, 3):
        if "a0" in grid.open_words:
            grid = grid.link(tile(number), f"a{number}", "a0")
    assert "a0" in grid.closed_words


def test_m4_the_face_with_the_linked_word_lies_up():
    grid = Grid.starting_with(tile(0)).link(tile(1), "d1", "b0")
    assert grid.laid[-1].words == ("d1", "c1")
    assert "c1" in grid.open_words
    assert not {"a1", "b1", "c0", "d0"} & {*grid.open_words, *grid.closed_words}


@quick
@given(choices.filter(bool))
def test_m9_a_lifted_tile_is_a_closed_one_where_there_is_any(choices):
    *_, (grid, _, _) = grown(choices)
    closed = [laid.tile for laid in grid.laid if not set(laid.words) & set(grid.open_words)]
    after, lifted = grid.lift()
    assert lifted in closed or not closed
    assert len(after.laid) == len(grid.laid) - 1
    assert after.open_words
    assert not set(lifted) & set(after.open_words)
