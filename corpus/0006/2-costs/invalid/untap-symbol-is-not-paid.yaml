title: Pili-Pala makes mana and stays tapped
why: '{Q} needs an untap line, as {T} needs a tap.'
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b, '107.6']
cards: [Pili-Pala, Sol Ring]
expect: invalid
lines: [32-35]
twin: 0006/2-costs/valid/pili-pala-is-untapped-as-a-cost
