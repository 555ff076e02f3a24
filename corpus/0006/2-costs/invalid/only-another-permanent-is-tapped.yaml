title: Springleaf Drum's creature is tapped but the Drum is not
why: '{T} means the source itself, so another permanent''s tap for the same cost does not pay it.'
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Ornithopter, Springleaf Drum]
expect: invalid
lines: [29-32]
twin: 0006/2-costs/valid/springleaf-drum-taps-itself-and-a-creature
