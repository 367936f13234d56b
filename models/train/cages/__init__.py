"""Trains the network that finds a killer's cages and where its sums stand."""
