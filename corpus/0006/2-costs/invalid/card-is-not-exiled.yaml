title: Cadaverous Bloom makes mana and exiles nothing
why: A cost that moves another card needs that move.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Cadaverous Bloom, Swamp]
expect: invalid
lines: [29-31]
twin: 0006/2-costs/valid/bloom-exiles-another-card
