title: A hidden card has a name
why: A hidden card is named only by a later identify line.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
