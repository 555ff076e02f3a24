title: A permanent that leaves and returns has no counters and the pt on its move line
why: A move clears counters and takes pt and the tapped state from the line.
requirements: [old-values-match, tap-state]
expect: valid
