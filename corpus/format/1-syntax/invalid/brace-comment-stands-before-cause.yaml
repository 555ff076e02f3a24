title: A brace comment stands before the cause
why: A comment comes after the cause.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/4-names/valid/named-copy-of-a-nameless-object
