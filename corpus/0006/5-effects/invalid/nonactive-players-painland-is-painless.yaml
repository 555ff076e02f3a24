title: The nonactive player's painland makes coloured mana with no damage or loss of life
why: The text promises damage, so leaving out both lines is as wrong as leaving out one, for either player.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Karplusan Forest, Lightning Bolt]
expect: invalid
lines: [32-38]
twin: 0006/5-effects/valid/painland-hurts-the-nonactive-player
