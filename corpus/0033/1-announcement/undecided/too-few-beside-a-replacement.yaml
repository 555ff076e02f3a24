title: Jinnie Fay announces one symbol in a cast that has a replaced event
why: A replacement effect can explain why a line is missing from a cast, but this one changes where Lotus Petal goes and
  has nothing to do with the unannounced symbol.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: undecided
question: A spell announces one of its two hybrid symbols, and an unrelated event during the cast has a replacement. Does
  any replacement in a cast excuse a missing line, or only one that could have replaced that line?
