"""Swallow: hunters herd prey into loops of their own bodies. Times are in seconds.

`match` is the place to start reading. It plays a `level` on a floor from `floors`, with prey from
`stock` and Life from `hazards`. Each `hunter` is given `inputs`, and the match gives back `events`.
`descent` strings eight levels into one run, and `bots` are scripted sources of input.
"""
