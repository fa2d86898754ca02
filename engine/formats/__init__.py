"""Readers and writers, from bytes to worlds and back. Nothing here opens a file."""
