"""Trains the networks that find and read a grid."""
