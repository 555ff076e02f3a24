title: A painland has no damage line in a record that omits libraries and effects
why: The effects family does not cover a mana ability's damage. Only the damage family excuses the line.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Karplusan Forest, Lightning Bolt]
expect: invalid
lines: [30-37]
twin: 0006/5-effects/valid/painland-life-alone-when-damage-is-omitted
