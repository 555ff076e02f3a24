title: A closing bracket is one level too shallow
why: No variation is open at its level, and the one below it is left unclosed.
requirements: [variation-syntax]
expect: invalid
lines: [31, 33]
check: [1, 17]
twin: format/17-variations/valid/variation-among-events
