title: A token that is created tapped is tapped again
why: The new line has already made it tapped.
requirements: [tap-state]
expect: invalid
lines: [26]
check: 12
twin: format/12-tapping/valid/created-tapped-then-untaps
