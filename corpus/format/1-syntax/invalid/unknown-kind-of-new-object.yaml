title: A new line makes an unknown kind of object
why: The kinds are card, hidden, token, copy, ability, effect and emblem.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
