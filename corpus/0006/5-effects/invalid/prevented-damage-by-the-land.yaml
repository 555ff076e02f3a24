title: A painland is the cause of its own prevented damage
why: Prevention removes the loss of life. It does not change what caused the damage.
requirements: [mana-damage-cause]
rules: [120.2b]
cards: [Karplusan Forest, Lightning Bolt, Urza's Armor]
expect: invalid
lines: [31-38]
twin: 0006/5-effects/valid/prevented-damage-has-no-life-line
