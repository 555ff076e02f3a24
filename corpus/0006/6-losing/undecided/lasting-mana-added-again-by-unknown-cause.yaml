title: Mana kept by Upwelling is lost and added again with an unknown cause
why: This passes check 11, at the price of a loss and an addition that never happened, and the trail to the Forest is
  cut.
requirements: [unspent-mana-is-lost, lose-only-unspent]
rules: ['106.4', '500.5']
expect: undecided
question: May a writer carry mana that legally outlasts a step by losing it to the empty-pool rule and adding it again,
  with the cause ?, after the next step line?
