"""Trains the digits-only model for Tesseract."""
