"""Reading the presets, patterns, rules, levels, palettes and playlist in `assets/`."""
