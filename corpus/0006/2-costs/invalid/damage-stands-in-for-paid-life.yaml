title: Another land's damage is the only life lost in Horizon Canopy's window
why: A life line with another ability as its cause does not pay this one's cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Brushland, Horizon Canopy]
expect: invalid
lines: [29-37]
twin: 0006/2-costs/valid/paid-life-and-damage-share-a-window
