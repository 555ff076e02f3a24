title: A game stops with no ending and no incomplete line
why: An asterisk for the result does not replace the incomplete line.
requirements: [game-has-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/record-stops-with-no-result
