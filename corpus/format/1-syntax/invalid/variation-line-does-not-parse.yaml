title: A line inside a variation names an unknown zone
why: A variation is not replayed, but its lines must parse.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/17-variations/valid/variation-among-events
