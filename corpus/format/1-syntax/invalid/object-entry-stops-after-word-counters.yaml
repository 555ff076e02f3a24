title: An object entry stops after the word counters
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/saga-gets-a-lore-counter
