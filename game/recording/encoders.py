"""Writing frames as a GIF, or as an MP4 through the system's ffmpeg."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from game.storage.atomic import replacing

FRAME_RATES = {".gif": 20, ".mp4": 30}
_PALETTE_SAMPLES = 12
_UNCHANGED = 255  # The transparent entry of a GIF's palette.


def check_encoder(suffix: str) -> None:
    if suffix == ".mp4" and not shutil.which("ffmpeg"):
        raise InputError("an MP4 needs ffmpeg, which is not on the PATH; install it, or make a GIF")


def write_png(path: Path, pixels: Bytes) -> None:
    with replacing(path) as draft:
        Image.fromarray(pixels).save(draft, "PNG")


def write_film(path: Path, frames: Iterable[Bytes]) -> None:
    """Frames are [y, x, rgb], and all of one size. Only a few are ever in memory."""
    suffix, rest = path.suffix.lower(), iter(frames)
    check_encoder(suffix)
    with replacing(path) as draft:
        if (first := next(rest, None)) is None:
            raise InputError("the recording ended before its first frame")
        write = _write_gif if suffix == ".gif" else _write_mp4
        write(draft, (first.shape[1], first.shape[0]), chain([first], rest))


def _write_gif(path: Path, size: tuple[int, int], frames: Iterator[Bytes]) -> None:
    """All frames share one palette, so nothing flickers; they wait on disk until it is known."""
    with tempfile.TemporaryFile(dir=path.parent) as spool, path.open("wb") as out:
        count, length = (
            sum(bool(spool.write(frame.tobytes())) for frame in frames),
            3 * size[0] * size[1],
        )

        def frame_at(index: int) -> Image.Image:
            spool.seek(index * length)
            return Image.frombytes("RGB", size, spool.read(length))

        picks = np.linspace(0, count - 1, _PALETTE_SAMPLES).round().astype(int).tolist()
        samples = np.vstack([np.asarray(frame_at(index))[::2, ::2] for index in picks])
        palette = Image.fromarray(samples).quantize(
            _UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=3
        )
        header = Image.new("P", size)
        header.putpalette([*(palette.getpalette() or ()), *[0] * 768][:768])
        out.writelines(GifImagePlugin.getheader(header, info={"loop": 0, "optimize": False})[0])
        timing = {
            "duration": 1000 // FRAME_RATES[".gif"],
            "disposal": 1,
            "transparency": _UNCHANGED,
        }
        shown = np.full(size[::-1], _UNCHANGED, np.uint8)
        for index in range(count):
            now = np.asarray(frame_at(index).quantize(palette=palette, dither=Image.Dither.NONE))
            changes = Image.fromarray(np.where(now == shown, np.uint8(_UNCHANGED), now))
            out.writelines(GifImagePlugin.getdata(changes, (0, 0), **timing))
            shown = now
        out.write(b";")


def _write_mp4(path: Path, size: tuple[int, int], frames: Iterator[Bytes]) -> None:
    source = f"-f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r {FRAME_RATES['.mp4']} -i -"
    even = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p"  # As players insist.
    options = f"-v error -y {source} {even} -preset veryfast -crf 20 -movflags +faststart -f mp4"
    command = ["ffmpeg", *options.split(), f"file:{path}"]
    with tempfile.TemporaryFile() as log:
        # In a session of its own, it outlives a closed terminal for long enough to finish.
        encoder = subprocess.Popen(
            command, stdin=subprocess.PIPE, stderr=log, bufsize=0, start_new_session=True
        )
        try:
            for frame in frames if encoder.stdin else ():
                encoder.stdin.write(frame.tobytes())  # type: ignore[union-attr]
        except BrokenPipeError:
            pass  # Its log says why.
        finally:
            encoder.communicate()
        if encoder.returncode:
            log.seek(0)
            raise InputError(f"ffmpeg failed: {log.read(300).decode(errors='replace').strip()}")
