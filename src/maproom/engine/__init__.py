"""The contract that every game meets. See docs/architecture.md."""
