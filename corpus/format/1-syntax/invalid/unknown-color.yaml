title: The chosen color is colorless
why: There are five colors.
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/five-colors-are-chosen
