"""Windows: the user's screensaver, as the registry records it and as the desktop runs it."""

import ctypes
import sys
from contextlib import suppress

# The registry's names for which screensaver it is, whether it is on, and how long it waits.
SAVER = "SCRNSAVE.EXE"
ACTIVE = "ScreenSaveActive"
TIMEOUT = "ScreenSaveTimeOut"

_KEY = r"Control Panel\Desktop"

# From winuser.h: SPI_SETSCREENSAVEACTIVE, SPI_SETSCREENSAVETIMEOUT and SPIF_SENDCHANGE.
_ACTIONS = {ACTIVE: 0x11, TIMEOUT: 0x0F}
_TELL_EVERY_WINDOW = 2

if sys.platform == "win32":
    import winreg

    def read(name: str) -> str:
        """Return the value of this name, or "" if there is none."""
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _KEY) as key:
            try:
                value, _value_type = winreg.QueryValueEx(key, name)
            except FileNotFoundError:
                return ""
        return str(value)

    def write(name: str, value: str) -> None:
        """Set the value, or with "" remove it. It takes effect without the user's signing out."""
        if name in _ACTIONS and value.isdecimal():
            set_parameter = ctypes.windll.user32.SystemParametersInfoW
            set_parameter(_ACTIONS[name], int(value), None, _TELL_EVERY_WINDOW)
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _KEY, access=winreg.KEY_SET_VALUE) as key:
            if value:
                winreg.SetValueEx(key, name, 0, winreg.REG_SZ, value)
            else:
                with suppress(FileNotFoundError):
                    winreg.DeleteValue(key, name)
