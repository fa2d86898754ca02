"""Menus, panels and overlays, on Dear ImGui."""
