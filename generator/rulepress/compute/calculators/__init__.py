"""Calculators and generators: `calculators.yml`, worked out here or sent to a browser."""
