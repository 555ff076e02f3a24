title: Forbidden Orchard's target is written on its mana ability
why: The target belongs to the land's trigger. The mana ability has none, even after its mana has been added.
requirements: [mana-ability-no-targets]
rules: [605.1a, 605.5a]
expect: invalid
lines: [27, 31]
twin: 0006/1-abilities/valid/forbidden-orchard-has-two-abilities
