"""What spec editors run: new, lint, coverage, power and fuzz."""
