"""Every variant of every shader passes Khronos' own compiler, which is stricter than Mesa's."""

import re
import subprocess
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest

from game.render import programs
from game.render.programs import shader_text
from game.render.tiles import TileLook

CALL = re.compile(r'program\([\w.]+, "(\w+)", "(\w+)"')
FLAG = re.compile(r"#ifn?def (\w+)|defined\((\w+)\)")


def pairs():
    """Return the vertex and fragment shader of each program that the renderer makes."""
    found = {("tile", look) for look in get_args(TileLook)}
    for path in Path(programs.__file__).parent.glob("*.py"):
        found.update(CALL.findall(path.read_text()))
    return sorted(found)


def variants(*names):
    """Return every choice among the flags that these shaders ask about."""
    text = "".join(shader_text(name) for name in names)
    flags = sorted({"".join(match) for match in FLAG.findall(text)})
    return [chosen for count in range(len(flags) + 1) for chosen in combinations(flags, count)]


def test_no_shader_is_left_out():
    paired = {f"{vertex}.vert" for vertex, _ in pairs()}
    paired |= {f"{fragment}.frag" for _, fragment in pairs()}
    names = {each.name for each in files("shaders").iterdir()}

    assert paired == {name for name in names if name.endswith((".vert", ".frag"))}


@pytest.mark.parametrize(("vertex", "fragment"), pairs())
def test_every_variant_compiles_and_links(vertex, fragment):
    names = (f"{vertex}.vert", f"{fragment}.frag")
    for flags in variants(*names):
        for name in names:
            Path(name).write_text(shader_text(name, *flags))

        done = subprocess.run(["glslangValidator", "-l", *names], capture_output=True, text=True)

        assert done.returncode == 0, f"with {flags}: {done.stdout}"
        assert "WARNING" not in done.stdout
