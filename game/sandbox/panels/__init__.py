"""What the sandbox lays out over its world: bars, the side panel and pickers."""
