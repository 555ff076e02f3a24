title: An event follows the last incomplete line
why: The incomplete line must be the very last statement.
requirements: [game-has-ending]
expect: invalid
lines: [28]
check: 16
twin: format/16-endings/valid/record-stops-with-no-result
