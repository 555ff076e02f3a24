title: A land that moves onto the battlefield tapped is tapped again
why: The move line has already made it tapped.
requirements: [tap-state]
expect: invalid
lines: [28]
check: 12
twin: format/12-tapping/valid/moved-tapped-then-untaps
