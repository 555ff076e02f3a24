title: A hidden card has an entering detail
why: A new hidden line ends with its zone and position.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
