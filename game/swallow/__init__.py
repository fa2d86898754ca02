"""The game on screen. `match_scene` plays any match; `levels` and `descent` build on it."""
