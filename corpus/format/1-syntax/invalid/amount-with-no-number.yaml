title: A target has the word amount and no number
why: A number follows amount.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/choices-made-while-casting
