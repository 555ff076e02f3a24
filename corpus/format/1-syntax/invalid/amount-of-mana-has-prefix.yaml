title: An amount of mana has characters before it
why: The whole token has to have the form, not just its end.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/11-pools/valid/every-type-added-and-lost
