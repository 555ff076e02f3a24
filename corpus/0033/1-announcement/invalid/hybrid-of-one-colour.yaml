title: A mana ability announces {U/U}
why: The grammar lets a colour stand twice, but no such symbol exists.
requirements: [symbol-exists]
rules: ['107.4']
expect: invalid
lines: [33]
twin: 0033/1-announcement/valid/filter-land-without-text
