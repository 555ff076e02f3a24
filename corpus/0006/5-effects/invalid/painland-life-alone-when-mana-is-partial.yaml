title: A painland has no damage line in a record with partial mana, costs and priority
why: The damage comes from a mana ability, but it is the damage family that would excuse it, not mana.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Karplusan Forest, Lightning Bolt]
expect: invalid
lines: [30-37]
twin: 0006/5-effects/valid/painland-life-alone-when-damage-is-partial
