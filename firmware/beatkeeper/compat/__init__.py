"""What is kept only for programs that were written against a release. See docs/api.md."""
