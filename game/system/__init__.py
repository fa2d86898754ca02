"""Threads, processes, memory, fresh seeds, the terminal and Xlib."""
