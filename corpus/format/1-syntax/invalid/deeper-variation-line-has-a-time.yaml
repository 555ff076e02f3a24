title: An event under a variation's step has a time
why: The dash applies at every depth between the brackets.
requirements: [variation-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/17-variations/valid/variation-of-steps
