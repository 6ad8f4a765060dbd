"""Rebuilds Debian packages with and without callsite, and compares the results."""
