title: A brace comment is one brace
why: The comment needs its closing brace.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
