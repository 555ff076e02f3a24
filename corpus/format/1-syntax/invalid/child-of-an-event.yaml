title: An event stands under another event
why: Of the events, only priority has a child.
requirements: [nesting]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
