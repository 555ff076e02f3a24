title: A count is a pt
why: A count is one number.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/saga-gets-a-lore-counter
