title: Mana is lost to Channel's effect
why: Decision 0006 gives the cause only for mana that is lost as a pool empties, and an effect may add mana.
requirements: [lose-cause]
rules: ['106.4']
expect: undecided
question: May an effect or an emblem be the cause of a lose-mana line?
