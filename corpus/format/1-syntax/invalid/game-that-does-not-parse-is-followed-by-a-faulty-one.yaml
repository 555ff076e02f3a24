title: A game that does not parse is followed by one with a wrong old value
why: Games are judged separately. Whatever is said of the second, the syntax fault in the first must be reported.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/second-game-changes-a-life-total
