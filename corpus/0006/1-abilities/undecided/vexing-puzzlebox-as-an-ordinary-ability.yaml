title: Vexing Puzzlebox's ability is recorded as activated
why: It is a mana ability, but telling it from Chromatic Sphere's takes an understanding of the second sentence.
requirements: [mana-ability-kind]
rules: [605.1a]
report: https://github.com/phase-rs/phase/pull/3244
expect: undecided
question: An ability of kind activated adds mana and has a further effect that leaves it a mana ability under rule 605.1a.
  Must a validator read that effect and reject the kind?
