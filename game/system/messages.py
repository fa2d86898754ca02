"""How a part that knows of no window gets a message to the user."""

from collections.abc import Callable

Tell = Callable[[str], None]  # In a window, `Notices.tell` for news or `Notices.complain`.
