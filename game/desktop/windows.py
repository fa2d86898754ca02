def translated(w): return w
