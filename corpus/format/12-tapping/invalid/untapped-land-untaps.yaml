title: A land that the keyframe shows untapped is untapped
why: Only a tapped permanent gets an untap line, even in the untap step.
requirements: [tap-state]
expect: invalid
lines: [28]
check: 12
twin: format/12-tapping/valid/land-untaps-taps-and-untaps
