title: A word follows a brace comment
why: Only a semicolon comment may follow.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
