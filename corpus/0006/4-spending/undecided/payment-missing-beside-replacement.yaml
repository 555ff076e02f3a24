title: An ability has no pay line, and one of its other costs is replaced
why: A replacement in an ability's window excuses a missing line, but this one has nothing to do with mana, and the decision
  does not say whether that matters.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: undecided
question: When a replacement effect changes one part of an ability's cost, may a validator still require the pay line
  for the mana part?
