title: A closing bracket is one level too deep
why: No variation is open at its level.
requirements: [variation-syntax]
expect: invalid
lines: [31, 33]
check: [1, 17]
twin: format/17-variations/valid/variation-among-events
