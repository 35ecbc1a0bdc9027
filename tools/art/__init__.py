"""Turns the sources in assets/art into the game's atlas. docs/art.md describes the formats."""
