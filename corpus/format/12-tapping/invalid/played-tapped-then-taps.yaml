title: A land that is played tapped is tapped again
why: The play line has already made it tapped.
requirements: [tap-state]
expect: invalid
lines: [28]
check: 12
twin: format/12-tapping/valid/played-tapped-then-untaps
