title: Springleaf Drum is tapped but no creature is
why: The source's own tap pays {T}, and cannot pay for the other tap as well.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Ornithopter, Springleaf Drum]
expect: invalid
lines: [29-32]
twin: 0006/2-costs/valid/springleaf-drum-taps-itself-and-a-creature
