title: The nonactive player is the cause of the life lost to a painland
why: The player chose to activate the ability, but it is the ability that causes the loss.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [32-40]
twin: 0006/5-effects/valid/painland-hurts-the-nonactive-player
