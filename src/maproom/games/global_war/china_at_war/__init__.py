"""China at War: elite armies, foreign help and opium."""
