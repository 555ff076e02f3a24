title: A word stands before the subject of an event
why: An event about an object starts with its ID.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/4-names/valid/named-copy-of-a-nameless-object
