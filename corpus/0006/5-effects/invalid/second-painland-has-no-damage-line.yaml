title: Only the first of two painlands has a damage line
why: One ability's damage line does not serve for another with the same text.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Grizzly Bears, Karplusan Forest]
expect: invalid
lines: [37-42]
twin: 0006/5-effects/valid/two-painlands-in-one-payment
