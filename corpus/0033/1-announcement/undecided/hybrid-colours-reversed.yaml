title: A mana ability announces {U/W}
why: The Comprehensive Rules list each hybrid symbol with its colours in one order, but the public validator takes either.
requirements: [symbol-exists]
rules: ['107.4']
expect: undecided
question: Is a hybrid symbol with its colours reversed, such as {U/W}, another spelling of the same symbol, or no symbol
  at all?
