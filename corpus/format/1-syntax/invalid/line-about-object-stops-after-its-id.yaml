title: A line about an object stops after its ID
why: The line needs a verb next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/4-names/valid/named-copy-of-a-nameless-object
