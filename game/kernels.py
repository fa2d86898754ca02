def choose_cache(): pass
