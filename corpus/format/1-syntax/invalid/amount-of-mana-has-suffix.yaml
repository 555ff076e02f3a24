title: An amount of mana has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/11-pools/valid/every-type-added-and-lost
