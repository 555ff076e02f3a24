title: An object's counters line has no space between an arrow and a number
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/saga-gets-a-lore-counter
