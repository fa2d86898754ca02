"""Writing frames as a GIF, or as an MP4 through the system's ffmpeg."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO

import numpy as np
from PIL import GifImagePlugin, Image

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from game.storage.atomic import replacing
from game.system.terminal import is_closed_pipe

FRAME_RATES = {".gif": 20, ".mp4": 30}  # Frames a second.

_PALETTE_SAMPLE_FRAMES = 12
_PALETTE_BYTES = 3 * 256
_COLOUR_COUNT = 255
_UNCHANGED = 255  # The entry of a GIF's palette that is left over, and is transparent.
_KEEP_LAST_FRAME = 1  # A GIF's "disposal method": each frame is drawn over the one before.
_GIF_TRAILER = b";"
_MOST_LOG_BYTES = 300  # Of ffmpeg's, in a message.


def check_encoder(suffix: str) -> None:
    """Raise an `InputError` if this machine cannot write a file of this kind."""
    if suffix == ".mp4" and not shutil.which("ffmpeg"):
        raise InputError("an MP4 needs ffmpeg, which is not on the PATH; install it, or make a GIF")


def write_png(path: Path, pixels: Bytes) -> None:
    with replacing(path) as draft:
        Image.fromarray(pixels).save(draft, "PNG")


def write_film(path: Path, frames: Iterable[Bytes]) -> None:
    """Write a GIF or an MP4 of frames, [y, x, rgb] and all of one size. Few are ever in memory."""
    suffix = path.suffix.lower()
    check_encoder(suffix)
    write = _write_gif if suffix == ".gif" else _write_mp4
    with replacing(path) as draft:
        rest = iter(frames)
        first = next(rest, None)
        if first is None:
            raise InputError("the recording ended before its first frame")
        height, width, _ = first.shape
        write(draft, (width, height), chain([first], rest))


class _Spool:
    """Frames of one size, waiting in a file."""

    def __init__(self, file: IO[bytes], size: tuple[int, int], frames: Iterable[Bytes]) -> None:
        self._file = file
        self._size = size
        self.count = 0
        for frame in frames:
            file.write(frame.tobytes())
            self.count += 1

    def frame(self, index: int) -> Image.Image:
        width, height = self._size
        frame_bytes = 3 * width * height
        self._file.seek(index * frame_bytes)
        return Image.frombytes("RGB", self._size, self._file.read(frame_bytes))


def _write_gif(path: Path, size: tuple[int, int], frames: Iterator[Bytes]) -> None:
    """Write frames that share one palette, so nothing flickers. They wait until it is known."""
    with tempfile.TemporaryFile(dir=path.parent) as waiting, path.open("wb") as out:
        spool = _Spool(waiting, size, frames)
        palette = _shared_palette(spool)
        out.writelines(_gif_header(size, palette))
        width, height = size
        shown = np.full((height, width), _UNCHANGED, np.uint8)
        for index in range(spool.count):
            quantized = spool.frame(index).quantize(palette=palette, dither=Image.Dither.NONE)
            frame = np.asarray(quantized)
            out.writelines(_gif_frame(frame, shown))
            shown = frame
        out.write(_GIF_TRAILER)


def _shared_palette(spool: _Spool) -> Image.Image:
    """Return an image whose palette suits frames from all through the film."""
    indices = np.linspace(0, spool.count - 1, _PALETTE_SAMPLE_FRAMES).round().astype(int)
    halved = [np.asarray(spool.frame(index))[::2, ::2] for index in indices.tolist()]
    samples = Image.fromarray(np.vstack(halved))
    return samples.quantize(_COLOUR_COUNT, Image.Quantize.MAXCOVERAGE, kmeans=3)


def _gif_header(size: tuple[int, int], palette: Image.Image) -> list[bytes]:
    """Return the start of a GIF that loops for ever, with the palette padded to its full size."""
    colours = bytes(palette.getpalette() or ())
    blank = Image.new("P", size)
    blank.putpalette(colours.ljust(_PALETTE_BYTES, b"\0"))
    chunks, _ = GifImagePlugin.getheader(blank, info={"loop": 0, "optimize": False})
    return chunks


def _gif_frame(frame: Bytes, shown: Bytes) -> list[bytes]:
    """Return a frame of a GIF, which has only the pixels that differ from those on show."""
    changes = np.where(frame == shown, np.uint8(_UNCHANGED), frame)
    return GifImagePlugin.getdata(
        Image.fromarray(changes),
        offset=(0, 0),
        duration=1000 // FRAME_RATES[".gif"],
        disposal=_KEEP_LAST_FRAME,
        transparency=_UNCHANGED,
    )


def _write_mp4(path: Path, size: tuple[int, int], frames: Iterator[Bytes]) -> None:
    with tempfile.TemporaryFile() as log:
        encoder = subprocess.Popen(
            _ffmpeg_command(path, size),
            stdin=subprocess.PIPE,
            stderr=log,
            bufsize=0,
            start_new_session=True,  # It outlives a closed terminal for long enough to finish.
        )
        assert encoder.stdin is not None
        try:
            for frame in frames:
                encoder.stdin.write(frame.tobytes())
        except OSError as error:
            if not is_closed_pipe(error):  # If it is, the log says why.
                raise
        finally:
            encoder.communicate()
        if encoder.returncode:
            log.seek(0)
            reason = log.read(_MOST_LOG_BYTES).decode(errors="replace").strip()
            raise InputError(f"ffmpeg failed: {reason}")


def _ffmpeg_command(path: Path, size: tuple[int, int]) -> list[str]:
    """Return the command that makes an MP4 of raw frames from its standard input."""
    width, height = size
    source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {FRAME_RATES['.mp4']} -i -"
    playable = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p"  # Players want even sides.
    encoding = "-preset veryfast -crf 20 -movflags +faststart -f mp4"
    options = f"-v error -y {source} {playable} {encoding}"
    return ["ffmpeg", *options.split(), f"file:{path}"]
