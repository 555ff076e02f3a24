title: A letter stands for the space after a string
why: The character after a closing quote has to be a space, not merely skipped.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
