"""Birth and survival rules, seating, and the kernel that runs both."""
