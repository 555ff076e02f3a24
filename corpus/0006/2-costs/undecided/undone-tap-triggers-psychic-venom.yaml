title: A tap that was taken back still triggers Psychic Venom
why: A reversed action triggers nothing, but no line marks the untap as a reversal, so the record cannot show the mistake.
requirements: [mana-ability-cost-recorded]
rules: [602.2b, '733.1']
report: https://github.com/Card-Forge/forge/issues/1707
expect: undecided
question: A mana ability's tap is undone by an untap line with an unknown cause, and an ability then triggers from that
  tap. Should the format mark reversed actions, so that a validator can reject the trigger?
