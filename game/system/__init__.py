"""Threads, processes, memory and fresh seeds."""
