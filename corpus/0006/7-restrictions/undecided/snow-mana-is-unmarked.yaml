title: Unmarked mana from a snow land pays for {S}
why: Only the source's name shows that this {G} could pay for Icehide Golem. The decision does not say whether snow mana
  counts as special.
requirements: [restriction-recorded]
rules: ['106.6', 107.4h]
expect: undecided
question: Is mana from a snow source special mana under decision 0006, so that its add line must say so?
