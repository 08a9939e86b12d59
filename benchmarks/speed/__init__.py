"""Every feature, timed through each interface. See docs/speed.md."""
