title: A land tapped in the upkeep adds its mana in the draw step
why: A step line closes the window, and omitting priority does not keep it open.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [28-31]
also: [add-matches-text]
twin: 0006/1-abilities/valid/mana-is-added-in-the-abilitys-own-step
