"""A Wine prefix that holds Windows' Python and a copy of this checkout, and programs run in it."""

import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.12"

# What pip needs besides the project's own libraries: tqdm's on Windows, and the build's.
_OTHER_WHEELS = ["colorama", "hatchling", "editables"]
_COPIED = ["squirm.py", "pyproject.toml", "README.md", "LICENSE"]
_COPIED_FOLDERS = ["assets", "engine", "game", "shaders"]

# numpy needs the real ucrtbase. With winedbg, a missing function would wait on a dialog.
_OVERRIDES = "mscoree,mshtml=;ucrtbase=n,b;winedbg.exe=d;winemenubuilder.exe=d"
_INHERITED = ("PATH", "HOME", "DISPLAY")


class Prefix:
    """All of it lies in `folder`. What is slow to make is kept there for the next run."""

    def __init__(self, folder):
        self.folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.checkout = self.drive / "squirm"
        self.scratch = self.drive / "scratch"
        self._python = self.drive / "Python"
        self._wheels = self.drive / "wheels"

    @property
    def environment(self):
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        return inherited | {
            "WINEPREFIX": str(self.drive.parent),
            "LANG": "C.UTF-8",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "WINEPATH": r"C:\Python;C:\Python\Library\bin",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"C:\wheels",
            "SDL_AUDIODRIVER": "dummy",
        }

    @property
    def data(self):
        """Squirm's data folder."""
        [local] = self.drive.glob("users/*/AppData/Local")
        return local / "squirm"

    def windows_path(self, path):
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def prepare(self):
        """Make whatever is missing, and bring the copy of the checkout up to date."""
        if not self._python.exists():
            self.drive.parent.mkdir(parents=True, exist_ok=True)
            with self._serving():
                self._quietly("wine", "winecfg", "-v", "win10")
            self._install_python()
        self._download_wheels()
        self._copy_checkout()

    @contextmanager
    def afresh(self):
        """Run Wine for a user who has no files but compiled kernels."""
        for folder in self.drive.glob("users/*/Pictures"):
            if folder.is_symlink():  # Wine links it to the real user's.
                folder.unlink()
                folder.mkdir()
        pictures = self.drive.glob("users/*/Pictures/Squirm")
        for path in [self.scratch, *pictures, *self.data.glob("*")]:
            if path.is_file():
                path.unlink()
            elif path.exists() and path.name != "Cache":
                shutil.rmtree(path)
        self.scratch.mkdir()
        with self._serving():
            yield

    @contextmanager
    def _serving(self):
        """Start this prefix's Wine. Afterwards, end every program in it, and no other."""
        self._quietly("wineserver", "--persistent")
        try:
            # Wine's services start with its first program, and would hold that one's pipes open.
            self._quietly("wine", "cmd", "/c", "ver")
            yield
        finally:
            self._quietly("wineserver", "--kill")
            self._quietly("wineserver", "--wait")

    def start(self, *command, **variables):
        """Start a Windows program in the checkout. Its output must be a pipe, for Python's sake."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            ["wine", *map(str, command)],
            cwd=self.checkout,
            env=self.environment | variables,
            encoding="utf-8",
            errors="replace",
            **streams,
        )

    def run(self, *command, **variables):
        """Return what a Windows program prints. It must succeed."""
        with self.start(*command, **variables) as program:
            try:
                printed, complaints = program.communicate(timeout=1800)
            finally:
                program.kill()
        assert program.returncode == 0, f"status {program.returncode}: {printed}{complaints}"
        return printed

    def _quietly(self, *command):
        nowhere = subprocess.DEVNULL
        subprocess.check_call(
            command, env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere
        )

    def _install_python(self):
        """Unpack conda-forge's Python for Windows, and spare it two calls that Wine 8 lacks."""
        draft = self.folder / "python"
        shutil.rmtree(draft, ignore_errors=True)
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", draft]
        wanted = ["--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON}", "pip"]
        subprocess.check_call([*create, *wanted])
        misplaced = draft / "lib" / f"python{PYTHON}" / "site-packages"  # As if it were for Linux.
        if misplaced.exists():
            shutil.copytree(misplaced, draft / "Lib" / "site-packages", dirs_exist_ok=True)
            shutil.rmtree(draft / "lib")
        (draft / "DLLs" / "_wmi.pyd").unlink()  # It calls VariantToString.
        module = draft / "Lib" / "shutil.py"
        mended = module.read_text().replace('hasattr(_winapi, "CopyFile2")', "False")
        module.unlink()  # It may be a link into micromamba's own store.
        module.write_text(mended)
        draft.rename(self._python)

    def _download_wheels(self):
        project = (ROOT / "pyproject.toml").read_text()
        stamp = self._wheels / "pyproject.toml"
        if stamp.exists() and stamp.read_text() == project:
            return
        libraries = tomllib.loads(project)["project"]["dependencies"]
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", self._wheels]
        kind = ["--only-binary=:all:", "--platform", "win_amd64", "--python-version", PYTHON]
        subprocess.check_call([*download, *kind, *libraries, *_OTHER_WHEELS])
        stamp.write_text(project)

    def _copy_checkout(self):
        """Bring the copy up to date, but for its `.venv`."""
        self.checkout.mkdir(exist_ok=True)
        for name in _COPIED:
            shutil.copy2(ROOT / name, self.checkout)
        for name in _COPIED_FOLDERS:
            shutil.rmtree(self.checkout / name, ignore_errors=True)
            compiled = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, self.checkout / name, ignore=compiled)
