title: An object's counters line stops after its arrow
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/saga-gets-a-lore-counter
