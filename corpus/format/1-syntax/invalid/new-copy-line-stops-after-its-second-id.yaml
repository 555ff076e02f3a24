title: A new copy line stops after its second ID
why: The line needs more than an ID here.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/18-types/valid/copy-on-the-battlefield-with-types
