title: A new token is its own cause
why: A line is checked against the state before it, in which the token's ID does not exist yet.
requirements: [cause-exists]
expect: invalid
lines: [30]
check: 5
twin: format/5-causes/valid/token-made-by-a-spell
