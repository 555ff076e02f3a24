title: A stack entry ends in an unknown word
why: Only choices and targets follow the controller.
requirements: [statement-syntax]
expect: invalid
lines: [46]
check: 1
twin: format/1-syntax/valid/choices-made-while-casting
