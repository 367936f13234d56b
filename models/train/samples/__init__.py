"""Renders the labelled pictures in data/."""
