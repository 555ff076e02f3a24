title: A land that the keyframe shows tapped is tapped again
why: The untap step untaps nothing without an untap line.
requirements: [tap-state]
expect: invalid
lines: [29]
check: 12
twin: format/12-tapping/valid/land-untaps-taps-and-untaps
