title: An extension follows the last incomplete line
why: An extension counts as the last statement, although it may follow a real ending.
requirements: [game-has-ending]
expect: invalid
lines: [28]
check: 16
twin: format/16-endings/valid/record-stops-with-no-result
