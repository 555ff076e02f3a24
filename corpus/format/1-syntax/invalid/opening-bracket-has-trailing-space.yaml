title: A space follows an opening bracket
why: A bracket line ends with its bracket.
requirements: [variation-syntax]
invisible: [trailing-space]
expect: invalid
lines: [31]
check: 1
twin: format/17-variations/valid/variation-among-events
