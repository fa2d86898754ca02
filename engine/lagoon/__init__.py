"""The lagoon: an ecology of real bodies, which goes on evolving for as long as it is run.

Its creatures are *natives*. They move by `engine.steering`, like any others; their minds, genes and
books are kept here. In the order in which to read them:

    records     genes by name, and the frozen values that files and scenes share
    genes       what is inherited, and what it makes of a creature
    state       the tables that the kernels work on
    springs     where Life comes from, and its colours
    minds       where a native wants to go; `chase` has the course of a hunt
    books       eating, upkeep, growth and age
    cysts       what the dead leave behind
    species     names and the family tree; `annals` has the chronicle and the graphs' figures
    lagoon      the whole, and the order of its tick
    founding    a new one

Lengths are in tiles and times in ticks. A lagoon is meant to be seen at 24 ticks a second.
"""
