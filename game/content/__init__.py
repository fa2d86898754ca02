"""Reading the presets, patterns, rules, levels and playlist in `assets/`."""
