title: Dryad Militant announces {G} and is paid with {C} through Chromatic Orrery
why: The play is legal, yet nothing in the record says why the mana differs from the announcement. The decision does not
  cover mana spent as though it had another colour.
requirements: [symbol-payment]
rules: [107.4e, 609.4b]
expect: undecided
question: Must the mana on a pay line have the colour that was announced, and if so, how is mana that is spent as though
  it were another colour recorded?
