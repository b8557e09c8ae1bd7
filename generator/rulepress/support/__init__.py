"""Small modules that every stage uses: caching, limits, names, labels and parallel work."""
