"""Writing a world in the format that a file's name asks for."""

from pathlib import Path

from engine.errors import InputError
from engine.formats.export import check_rle_holds, world_as_drawing, world_as_layout
from engine.formats.layout import write_layout
from engine.formats.rle_writer import write_rle
from engine.formats.saved import write_saved
from engine.world import World
from game.storage.atomic import check_writable, write_atomically

SUFFIXES = (".squirm", ".rle", ".txt")


def check_target(path: Path, world: World) -> None:
    """For failing before long work, rather than after it."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(
            f"cannot tell what to write in {path}; end its name with .squirm for the whole "
            "world, .rle for a Life pattern or .txt for a seating layout"
        )
    if path.suffix.lower() == ".rle":
        check_rle_holds(world)
    elif path.suffix.lower() == ".txt":
        world_as_layout(world)
    check_writable(path)


def as_text(world: World, suffix: str) -> tuple[str, list[str]]:
    """The file's contents, and what they leave out."""
    if suffix.lower() == ".rle":
        drawing, lost = world_as_drawing(world)
        return write_rle(drawing), lost
    if suffix.lower() == ".txt":
        layout, lost = world_as_layout(world)
        return write_layout(layout), lost
    return write_saved(world), []


def save_world(world: World, path: Path) -> str | None:
    """Gives a warning, if the format leaves anything out."""
    check_target(path, world)
    text, lost = as_text(world, path.suffix)
    write_atomically(path, text)
    if lost:
        return f"{path.name} leaves out {' and '.join(lost)}; a .squirm file keeps everything"
    return None
