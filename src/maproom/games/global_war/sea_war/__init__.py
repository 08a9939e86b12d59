"""Patrols, raiders, convoys, harbours and blockade."""
