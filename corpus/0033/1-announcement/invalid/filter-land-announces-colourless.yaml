title: Mystic Gate's mana ability announces {W/U} as {C}
why: A mana ability's payment must be one of the symbol's halves too.
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [33]
twin: 0033/1-announcement/valid/filter-land-announces
