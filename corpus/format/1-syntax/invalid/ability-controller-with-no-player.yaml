title: A new ability has no player after controller
why: An ability's controller is written, and is not taken from its source.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/mana-of-five-colors
