title: An object chooses who plays first
why: Only a player makes that choice.
requirements: [statement-syntax]
expect: invalid
lines: [45]
check: 1
twin: format/1-syntax/valid/choices-made-on-entering
