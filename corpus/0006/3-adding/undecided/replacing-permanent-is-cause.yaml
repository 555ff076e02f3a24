title: Contamination is both the cause and the replacement of a Forest's mana
why: A permanent is never the cause of ordinary mana, but the decision does not settle any add line that has a replacement.
requirements: [add-cause]
rules: ['106.3']
expect: undecided
question: On an add line that names a replacement, may the cause be the permanent whose effect replaced the mana, or must
  it stay the mana ability?
