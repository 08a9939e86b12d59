"""Programs that make the data which Maproom ships."""
