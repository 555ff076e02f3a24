title: A statement follows an opening bracket on its line
why: The variation's first statement goes on the next line.
requirements: [variation-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/17-variations/valid/variation-among-events
