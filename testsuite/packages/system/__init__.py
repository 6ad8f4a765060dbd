"""A whole system on callsite."""
