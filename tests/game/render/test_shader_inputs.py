"""The renderer skips any field that a shader lacks, so a misspelt input would pass in silence."""

import re
from importlib.resources import files

import pytest

from game.look.picture import PATCH, SPRITE, TILE

INPUT = re.compile(r"^in (\w+) in_(\w+);", re.MULTILINE)
GLSL_TYPES = {4: "float", 8: "vec2", 12: "vec3", 16: "vec4"}  # By their size in bytes.
MOST_INPUTS = 16  # All that OpenGL 3.3 promises.


@pytest.mark.parametrize(
    ("shader", "dtype", "mesh_inputs"),
    [
        ("tile.vert", TILE, {"corner", "brightness", "chart_place", "depths_a", "depths_b"}),
        ("sprite.vert", SPRITE, {"corner"}),
        ("patch.glsl", PATCH, {"corner"}),
    ],
    ids=["tile", "sprite", "patch"],
)
def test_a_vertex_shader_takes_exactly_the_fields_of_its_instances(shader, dtype, mesh_inputs):
    inputs = INPUT.findall(files("shaders").joinpath(shader).read_text("utf-8"))

    taken = {name: glsl_type for glsl_type, name in inputs if name not in mesh_inputs}
    given = {name: GLSL_TYPES[dtype[name].itemsize] for name in dtype.names}

    assert taken == given
    assert len(inputs) <= MOST_INPUTS
