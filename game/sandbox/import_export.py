"""What comes into the sandbox and goes out: files, the clipboard and patterns."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

import numpy as np

from engine.base.errors import InputError
from engine.board.motif import motif_of
from engine.board.tilings import Periodic, periodic_named
from engine.editing.brushes import erase
from engine.editing.clip import MOST_TILES, Clip, used_tiles
from engine.formats.export import drawing_of, has_rle
from engine.formats.rle_writer import write_rle
from engine.recipes.build import build
from engine.recipes.recipe import Recipe
from engine.world import World
from game.sandbox.panels.recent_picker import RecentPicker
from game.sandbox.previews import Previews
from game.sandbox.reopening import Opened, reopen
from game.sandbox.survey import describe
from game.storage.autosave import Autosave
from game.storage.opening import blaming, open_file, recipe_of
from game.storage.recent import Recent, vacate_last_copy
from game.storage.saving import SUFFIXES, save_world
from game.ui import clipboard
from game.ui.dialogs import Menu, Option
from game.ui.file_dialog import FileDialog
from game.ui.painter import printable

if TYPE_CHECKING:
    from game.sandbox.scene import Sandbox


class ImportExport:
    def __init__(self, sandbox: "Sandbox") -> None:
        self._sandbox, self._app, self._document = sandbox, sandbox.app, sandbox.document
        self._copied: tuple[str, Clip] | None = None  # As the system's clipboard has it, and whole.

    def ask_to_open(self) -> None:
        self._app.open(FileDialog(Path(self._app.settings.folder), self.open))

    def ask_for_recent(self) -> None:
        app, document = self._app, self._document

        def open_recent(recent: Recent) -> None:
            document.open(lambda: reopen(recent, app.settings, document.report))

        def ask() -> None:
            if not app.dialogs:
                vacate_last_copy()  # Or an autosave could move it from under its card.
                previews = Previews(
                    app.settings, self._sandbox.palette, app.window.screen.photograph
                )
                app.open(RecentPicker(previews, open_recent, app.open, document.keeper.file))

        document.keep()  # So that this world is among them, as it is now.
        document.live.do(lambda: self._sandbox.soon(ask))

    def ask_to_save(self, name: str | None = None) -> None:
        readout, formats = self._sandbox.gauges.readout, {"Whole world": ".squirm"}
        if readout.sight and readout.board.tiling.name == "square":
            formats["Seating layout"] = ".txt"
        elif not readout.sight and has_rle(readout.board.tiling, readout.rule):
            formats["For Golly"] = ".rle"
        folder = Path(self._app.settings.folder)
        name = printable(name or f"{self._document.keeper.autosave.name}.squirm")
        self._app.open(FileDialog(folder, self._confirm, name, formats))

    def open(self, path: Path) -> None:
        def make() -> Opened:
            recipe = open_file(path)
            with blaming(path):
                world = build(recipe, self._document.report)
            self._remember_folder(path)
            self._app.notices.tell(
                f"Opened {path.name}: {world.rule} on {world.board.tiling.name} tiles"
            )
            return Opened(world, Autosave(path.stem, wanted=True))

        self._document.open(make)

    def _remember_folder(self, path: Path) -> None:
        with suppress(OSError):  # The working folder may have been deleted.
            self._app.settings.folder = str(path.resolve().parent)

    def _confirm(self, path: Path) -> None:
        path = path if path.suffix.lower() in SUFFIXES else path.with_name(f"{path.name}.squirm")
        ask_again = partial(self.ask_to_save, path.name)

        def save() -> None:
            try:
                warning = save_world(self._document.world, path)
            except InputError:
                self._sandbox.soon(ask_again)
                raise
            self._remember_folder(path)
            self._document.keeper.autosave.name = path.stem
            self._app.notices.tell(f"Saved {path}" + (f". {warning}" if warning else ""))

        if os.path.lexists(path):
            options = [
                Option("Keep it", ask_again),
                Option("Replace it", lambda: self._document.live.do(save)),
            ]
            self._app.open(Menu("Replace this file?", options, f"{path} already exists."))
        else:
            self._document.live.do(save)

    def _with_selection(self, use: Callable[[World, complex, complex], None]) -> None:
        if (box := self._sandbox.select.box) is None:
            self._sandbox.choose("select")
            self._app.notices.tell("Drag to select something first")
            return

        def job() -> None:
            world = self._document.world
            use(world, box[0] - world.origin, box[1] - world.origin)

        self._document.live.do(job)

    def copy(self) -> None:
        def lift(world: World, low: complex, high: complex) -> None:
            clip = Clip.of_box(world, low, high)
            if not len(clip.centres):
                raise InputError("There is nothing in the selection")
            self._sandbox.soon(partial(self._publish, _as_text(clip), clip))

        self._with_selection(lift)

    def _publish(self, text: str, clip: Clip) -> None:
        clipboard.write(text)
        self._copied = clipboard.read(), clip
        self._app.notices.tell(f"Copied {len(clip.centres):,} tiles")

    def delete(self) -> None:
        def empty(_world: World, low: complex, high: complex) -> None:
            self._document.edit(lambda world: erase(world, used_tiles(world, low, high)[0]))

        self._with_selection(empty)

    def cut(self) -> None:
        selected = self._sandbox.select.box is not None
        self.copy()
        if selected:
            self.delete()

    def identify(self) -> None:
        self._with_selection(lambda *box: self._app.notices.tell(describe(Clip.of_box(*box))))

    def paste(self) -> None:
        text = clipboard.read()
        path = unquote(text.strip()[7:]) if text.startswith("file://") else text.strip()
        if self._copied and text == self._copied[0]:
            self.offer(self._copied[1])
        elif not text.strip():
            self._app.notices.tell("The clipboard is empty")
        elif os.path.isabs(path) and os.path.isfile(path):  # noqa: PTH113, PTH117 - never raise.
            self.open(Path(path))
        else:
            self._document.live.do(lambda: self._read(text))

    def _read(self, text: str) -> None:
        with blaming("The clipboard"):
            recipe = recipe_of(text.encode(errors="replace"))
            recipe.check()
        if _is_blank(recipe):
            raise InputError("There is nothing to paste: the clipboard's pattern is empty")
        drawing = recipe.drawing
        if drawing is None or np.count_nonzero(drawing.states) > MOST_TILES:
            self._sandbox.soon(lambda: self._offer_as_world(recipe))
            return
        tiling = periodic_named(recipe.chosen_tiling().name)
        clip = Clip.of_drawing(tiling, recipe.chosen_rule(), drawing)
        self._sandbox.soon(lambda: self.offer(clip, recipe))

    def _open_as_world(self, recipe: Recipe) -> Option:
        return Option("Open it as a new world", partial(self._document.load, recipe, "pasted"))

    def _offer_as_world(self, recipe: Recipe) -> None:
        """Ask before opening what cannot be a stamp."""
        if recipe.layout:
            width, height = recipe.layout.size
            what = f"a seating layout of {width}×{height}"
        else:
            what = "a saved world" if recipe.saved else "a pattern too large for a stamp"
        options = [self._open_as_world(recipe), Option("Cancel")]
        self._app.open(Menu("A whole world", options, f"The clipboard holds {what}."))

    def offer(self, clip: Clip, whole: Recipe | None = None) -> None:
        """Make it the stamp, after asking what to do if it does not belong in this world."""
        readout, document = self._sandbox.gauges.readout, self._document
        spare, ours = readout.board.extent - clip.extent, (readout.board.tiling, readout.rule)

        def take() -> None:
            self._sandbox.stamp.clip = clip
            self._sandbox.choose("stamp")

        def switch() -> None:
            document.switch_to(clip.tiling.name, clip.rule)
            take()

        options = [self._open_as_world(whole)] if whole else []
        if min(spare.real, spare.imag) < 0 and not readout.unbounded and whole:
            title, text = (
                "It is larger than the board",
                "Part of it would be lost, or wrap round onto the rest.",
            )
        elif (clip.tiling, clip.rule) != ours and clip.life.any():
            title = "Another tiling" if clip.tiling is not ours[0] else "Another rule"
            text = (
                f"This pattern is for {clip.rule} on {clip.tiling.name} tiles. "
                f"The world runs {ours[1]} on {ours[0].name} tiles."
            )
            options.insert(0, Option("Switch the world to match", switch))
        else:
            take()
            return
        self._app.open(
            Menu(title, [*options, Option("Use it as it is", take), Option("Cancel")], text)
        )


def _is_blank(recipe: Recipe) -> bool:
    if recipe.drawing:
        return not recipe.drawing.states.any()
    return recipe.layout is not None and not recipe.layout.seats.any()


def _as_text(clip: Clip) -> str:
    """RLE, where there is such a thing, for other programs."""
    alive = clip.life > 0
    if isinstance(clip.tiling, Periodic) and has_rle(clip.tiling, clip.rule):
        motif = motif_of(clip.tiling)
        return write_rle(
            drawing_of(clip.tiling, motif, clip.rule, clip.centres[alive], clip.life[alive])
        )
    return f"A selection of {len(clip.centres)} {clip.tiling.name} tiles, held by Squirm"
