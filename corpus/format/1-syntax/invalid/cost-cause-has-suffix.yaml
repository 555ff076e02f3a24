title: A cost cause has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/mana-of-five-colors
