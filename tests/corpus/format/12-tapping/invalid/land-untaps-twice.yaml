title: A land is untapped twice in a row
why: The first untap line leaves it untapped.
requirements: [tap-state]
expect: invalid
lines: [30]
check: 12
twin: format/12-tapping/valid/land-untaps-taps-and-untaps
