title: An ability has no pay line, and one of its other costs is replaced
why: A replacement can change which lines a cost produces, but this one has nothing to do with mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: undecided
question: When a replacement effect changes one part of an ability's cost, may a validator still require the pay line
  for the mana part?
