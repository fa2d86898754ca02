"""Birth and survival rules, seating, and every way of running them."""
