title: A letter stands for the space after a brace comment
why: The character after the closing brace has to be a space, not merely skipped.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
