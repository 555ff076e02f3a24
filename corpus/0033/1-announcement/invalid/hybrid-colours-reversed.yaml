title: A mana ability announces {U/W}
why: Each pair of colours has one spelling, and this pair's is {W/U}.
requirements: [symbol-exists]
rules: ['107.4']
expect: invalid
lines: [33]
twin: 0033/1-announcement/valid/filter-land-without-text
