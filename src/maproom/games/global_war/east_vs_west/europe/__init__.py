"""What the continuations change in Europe."""
