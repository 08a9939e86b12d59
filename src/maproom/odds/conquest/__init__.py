"""Battles of Conquest & Consequence."""
