title: An extension is earlier than the event before it
why: An extension changes nothing, but its time is checked.
requirements: [time-order]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
