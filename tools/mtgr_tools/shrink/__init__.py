"""From a real game to a small case that shows the same thing."""
