title: A closing bracket stands among the lines of its variation
why: It is a level too deep to close anything, and the right bracket follows.
requirements: [variation-syntax]
expect: invalid
lines: [33, 34]
check: [1, 17]
twin: format/17-variations/valid/variation-among-events
