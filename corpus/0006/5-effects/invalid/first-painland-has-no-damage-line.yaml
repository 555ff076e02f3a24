title: Only the second of two painlands deals damage
why: A damage line falls inside the first ability's window, but it belongs to the second ability.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Grizzly Bears, Karplusan Forest]
expect: invalid
lines: [32-41]
twin: 0006/5-effects/valid/two-painlands-in-one-payment
