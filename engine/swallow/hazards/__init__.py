"""Life that hurts. It is real Life, sown from a seed and then run by the world's own rule.

Left alone it would fill the board, or leave wreckage where nothing was announced. So most hazards
know where their Life should be, as a list of threats, and wipe away whatever strays from those.
"""
