"""Creatures: bodies of cells, one to a tile, that move by a rule which keeps them in one piece.

In the order in which to read them:

    adhesion    the rule, as tables
    habitat     those tables with the board, and the questions that kernels ask of them
    record      what is kept about one creature
    roster      all the creatures of a world
    strategies  the ways of choosing among legal moves
    turns       a tick for the strategies under which each cell chooses for itself
    growing     the shape of a new body
    enclosure   who has swallowed whom

The strategies that move a body as a whole are in `engine.steering`.
"""
