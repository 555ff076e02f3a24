title: A land is tapped twice in a row
why: The first tap line leaves it tapped.
requirements: [tap-state]
expect: invalid
lines: [31]
check: 12
twin: format/12-tapping/valid/land-untaps-taps-and-untaps
