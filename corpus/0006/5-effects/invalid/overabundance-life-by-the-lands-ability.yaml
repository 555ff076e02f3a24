title: The life lost to Overabundance is credited to the land's ability
why: The loss follows the damaged player, who need not control the ability. The land's ability only set off the trigger.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [34-40]
twin: 0006/5-effects/valid/triggered-mana-ability-damages-the-opponent
