"""Patterns on every periodic tiling, as text."""

import shutil
import subprocess
import textwrap
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.board.addresses import addresses_at, centres_at
from engine.board.motif import motif_of
from engine.board.tilings import TILINGS, define
from engine.editing.clip import Clip
from engine.formats.export import drawing_of, has_macrocell
from engine.formats.recognise import read
from engine.formats.rle_writer import write_rle
from engine.life.rules import Rule, parse_rule
from engine.recipes.build import build
from engine.recipes.recipe import Recipe
from game.content.patterns import patterns_of
from game.storage.opening import recipe_of
from game.storage.saving import contents_for, save_world
from tests.engine.formats.test_reading import MISHAPS
from tests.oracles import PERIODIC
from tests.planes import places_in
from tests.worlds import DATA, empty, opened, shape_of

SHRIMP = (DATA / "formats/pattern-cairo-shrimp.rle").read_text()
BY_BLOCKS = [name for name in PERIODIC if not has_macrocell(TILINGS[name])]
_NEAR = st.integers(-9, 9)
CELLS = st.dictionaries(
    st.tuples(st.integers(0, 11), _NEAR, _NEAR), st.integers(1, 255), min_size=1
)


@st.composite
def rules(draw, tiling):
    edges_only = draw(st.booleans()) and tiling.edge_count < tiling.ring_size
    counts = st.frozensets(st.integers(1, tiling.edge_count if edges_only else tiling.ring_size))
    return Rule(draw(counts), draw(counts), draw(st.sampled_from([2, 3, 30, 256])), edges_only)


def cells_from_first(tiling, centres, states):
    """Each cell's shape, place and state, wherever on the tiling they lie together."""
    addresses = addresses_at(tiling, centres)
    addresses[:, 1:] -= addresses[:, 1:].min(axis=0)
    return sorted(np.column_stack([addresses, states]).tolist())


def copied(tiling, rule, cells):
    """The text of some cells, and the cells as `cells_from_first` gives them."""
    cells = {(shape % len(tiling.shapes), x, y): state for (shape, x, y), state in cells.items()}
    centres = centres_at(tiling, np.array(list(cells)))
    states = (np.array(list(cells.values())) % (rule.states - 1) + 1).astype(np.uint8)
    text = write_rle(drawing_of(tiling, motif_of(tiling), rule, centres, states))
    return text, cells_from_first(tiling, centres, states)


@pytest.mark.parametrize("name", PERIODIC)
@settings(max_examples=15)
@given(data=st.data(), cells=CELLS)
def test_a_copied_pattern_pastes_back(name, data, cells):
    tiling = TILINGS[name]
    rule = data.draw(rules(tiling))
    text, expected = copied(tiling, rule, cells)

    recipe = recipe_of(text.encode())
    recipe.check()
    clip = Clip.of_drawing(recipe.chosen_tiling(), recipe.chosen_rule(), recipe.drawing)

    assert (clip.tiling, clip.rule) == (tiling, rule)
    assert cells_from_first(tiling, clip.centres, clip.life) == expected


@settings(max_examples=5)
@given(cells=CELLS)
def test_so_does_one_on_a_new_tiling_of_mixed_shapes(cells):
    side = 2**0.5 - 1
    octagon = [1j**turn * (1 + 1j * half) for turn in range(4) for half in (-side, side)]
    square = [1 + 1j + 1j**turn * (1 - side) for turn in range(4)]
    tiling = define(
        "4.8.8", "B3/S2", ring_size=8, edge_count=8, a=2, b=2j, shapes=[octagon, square]
    )
    rule = parse_rule("B3/S2/C5").rule

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(TILINGS, tiling.name, tiling)
        text, expected = copied(tiling, rule, cells)
        drawing = read(text.encode())
        assert parse_rule(drawing.rule) == (rule, tiling.name, None)

    clip = Clip.of_drawing(tiling, rule, drawing)
    assert cells_from_first(tiling, clip.centres, clip.life) == expected


@pytest.mark.parametrize("tiling", PERIODIC)
@pytest.mark.parametrize("edges", ["wrap", "wall", "open"])
@settings(max_examples=3)
@given(seed=st.integers(0, 99), size=st.tuples(st.integers(12, 30), st.integers(12, 30)))
def test_a_saved_world_opens_back_in_its_place(tiling, edges, seed, size):
    world = build(Recipe(tiling, "B2/S23/C4", size, edges, fill=0.04, seed=seed))
    world.step(2)

    text, lost = contents_for(world, ".rle")
    copy = opened(text)

    assert (copy.rule, copy.tick, shape_of(copy)) == (world.rule, 2, shape_of(world))
    assert contents_for(copy, ".rle")[0] == text
    if edges == "open":
        assert places_in(copy) == places_in(world)
    elif edges == "wall" and tiling in ("hexagonal", "triangular"):
        assert lost == ["the board's edge"]
    else:
        assert (lost, copy.board, copy.life.tolist()) == ([], world.board, world.life.tolist())


@pytest.mark.parametrize("tiling", PERIODIC)
@pytest.mark.parametrize(
    ("grid", "x", "y"), [("", 24 * 10**30, -(10**30)), (":T0,12", 1200, -2), (":T12,0", 0, -500)]
)
def test_a_file_is_saved_with_the_position_that_it_gave(tiling, grid, x, y):
    place = f"#CXRLE Pos={x},{y} Gen=7\n"
    world = opened(f"{place}x = 3, y = 1, rule = {tiling}/B3/S23{grid}\n3o!")

    assert contents_for(world, ".rle")[0].decode().startswith(place)


@pytest.mark.parametrize("tiling", ["hexagonal", "triangular"])
def test_a_board_that_loses_its_edge_keeps_its_pattern_as_far_from_the_middle(tiling):
    world = empty(tiling, size=(60, 40))
    world.set_life(world.board.tiles_at(np.array([world.board.middle + 20 - 10j])), 1)

    copy = opened(contents_for(world, ".rle")[0])

    [(column, row, _, _)] = places_in(copy)
    motif = copy.board.motif
    assert abs(column * motif.across + row * motif.down - (20 - 10j)) < 4


@pytest.mark.parametrize("tiling", BY_BLOCKS)
@pytest.mark.parametrize("size", [(8192, 10), (10, 8192)])
def test_the_longest_board_opens_back(tiling, size):
    world = empty(tiling, size=size)
    world.set_life([0, world.board.tile_count - 1], 1)

    copy = opened(contents_for(world, ".rle")[0])

    assert (copy.board, copy.life.tobytes()) == (world.board, world.life.tobytes())


@pytest.mark.parametrize(
    ("tiling", "centres"),
    [
        ("cairo", "2.2,0.7 0.3,0.2 0.3,1.2 1.1,0.7 0.8,2.1 1.7,1.6 1.7,2.7 2.6,2.1"),
        ("rhombille", "0.2,0.4 1.6,1.2 0.7,1.2 1.2,2.0 0.7,2.8 1.6,2.8"),
        ("sphinx", "0.3,0.7 1.0,0.3 1.5,1.8 0.4,1.4 0.9,2.9 1.6,2.5"),
        ("snub-square", "0.6,1.1 1.8,2.3 0.9,0.1 1.6,1.4 0.4,2.1 2.1,0.8"),
    ],
)
def test_the_columns_of_a_block_are_as_the_manual_says(tiling, centres):
    code = f"x = 0, y = 0, rule = {tiling}/B3/S23\n{len(centres.split())}o!"

    clip = Clip.of_drawing(TILINGS[tiling], None, read(code.encode()))

    assert " ".join(f"{each.real:.1f},{each.imag:.1f}" for each in clip.centres) == centres
    assert centres.replace(" ", "; ") in (DATA.parents[1] / "docs/files.md").read_text()


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_sample_is_the_shrimp_however_people_save_it(mishap):
    shrimp = patterns_of("cairo", "B346/S23")["shrimp"]
    recipe = recipe_of(MISHAPS[mishap](SHRIMP))

    clip = Clip.of_drawing(recipe.chosen_tiling(), recipe.chosen_rule(), recipe.drawing)

    assert clip.rule == shrimp.rule
    found = cells_from_first(clip.tiling, clip.centres, clip.life)
    assert found == cells_from_first(shrimp.tiling, shrimp.centres, shrimp.states)


def as_chats_leave(text):
    """The header and code alone: on one line, wrapped at every width, and with the start lost."""
    header, code = text.splitlines()[-2:]
    one_line = f"{header} {code}"
    wrapped = {textwrap.fill(one_line, width) for width in range(14, len(one_line))}
    return [one_line, code, header.partition(", rule")[0] + "\n" + code, *sorted(wrapped)]


def test_what_a_chat_leaves_of_it_is_the_same_pattern_or_is_refused():
    expected = shape_of(opened(SHRIMP))
    refusals = []
    for text in as_chats_leave(SHRIMP):
        try:
            world = opened(text)
        except InputError as error:
            refusals.append(str(error))
        else:
            assert (str(world.rule), shape_of(world)) == ("B346/S23", expected)

    assert shape_of(opened(as_chats_leave(SHRIMP)[0])) == expected
    assert all("for cairo tiles, but it lacks a header" in each for each in refusals[:2])


@pytest.mark.skipif(not shutil.which("bgolly"), reason="Debian's golly is not installed")
@pytest.mark.parametrize("algorithm", ["QuickLife", "Generations", "RuleLoader"])
def test_golly_refuses_it_with_or_without_its_header(algorithm):
    def golly_opens(text):
        Path("pattern.rle").write_text(text)
        command = ["bgolly", "-a", algorithm, "-s", "/usr/share/golly/Rules/", "-m", "0"]
        return subprocess.run([*command, "pattern.rle"], capture_output=True).returncode == 0

    others = [contents_for(empty(name, fill=0.1), ".rle")[0].decode() for name in BY_BLOCKS]

    assert golly_opens("bo$2bo$3o!")
    assert not any(map(golly_opens, [SHRIMP, *others, *as_chats_leave(SHRIMP)]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHRIMP.replace("cairo/", "sphinx/"), "line 4: this code is for cairo tiles"),
        (SHRIMP.replace("cairo/", ""), "line 4: this code is for cairo tiles"),
        (SHRIMP.replace("S23", "S23H"), "line 3: .* names cairo tiles, but"),
        (SHRIMP.replace("S23", "S28"), "line 3: .* at most 7"),
        (SHRIMP.replace("cairo", "penrose"), "line 3: .* a tiling that repeats"),
        ("[M2]\n#R cairo/B3/S23\n.*$", "line 2: only RLE can hold"),
    ],
    ids=range(6),
)
def test_a_file_at_odds_with_its_tiling_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        opened(text)


@pytest.mark.parametrize("edges", ["open", "wall"])
def test_a_pattern_of_squares_is_not_read_as_blocks(edges):
    with pytest.raises(InputError, match="cannot lie on cairo tiles"):
        build(replace(recipe_of(b"bo$2bo$3o!"), tiling="cairo", edges=edges))


def test_triangles_that_count_across_edges_are_written_as_lifeviewer_does():
    assert b"rule = B1/S12LE\n" in contents_for(empty("triangular", rule="B1/S12V"), ".rle")[0]


def test_macrocell_refuses_such_a_tiling_and_names_what_holds_it():
    with pytest.raises(InputError, match=r"^macrocell cannot hold cairo tiles; .*\.rle"):
        save_world(empty("cairo"), Path("a.mc"))
    with pytest.raises(InputError, match="cannot hold cairo"):
        contents_for(empty("cairo"), ".mc")
