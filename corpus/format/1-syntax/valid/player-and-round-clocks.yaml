title: Keyframes and priority lines carry clocks
why: Clock readings have the form of a time, but count down and are no part of the order of lines.
requirements: [statement-syntax, time-order]
expect: valid
