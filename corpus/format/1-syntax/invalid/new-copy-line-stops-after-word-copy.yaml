title: A new copy line stops after the word copy
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/18-types/valid/copy-on-the-battlefield-with-types
