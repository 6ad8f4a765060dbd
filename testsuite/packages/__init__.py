"""Long jobs that use callsite as a distribution would; docs/testing.md describes them."""
