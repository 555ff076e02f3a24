title: A player statement has an unknown verb
why: A new kind of event must be written as an extension.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
