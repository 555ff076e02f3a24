title: A space trails a brace comment
why: Only a semicolon comment can hold a final space.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
