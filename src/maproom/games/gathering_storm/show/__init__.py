"""What a seat is shown. All of it is drawn from a masked position."""
