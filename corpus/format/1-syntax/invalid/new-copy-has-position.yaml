title: A new copy has a position
why: Only a card or a hidden card takes one.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/copy-of-a-spell
