"""Conquest & Consequence: a block game of Asia and the Pacific, 1936 to 1945."""
