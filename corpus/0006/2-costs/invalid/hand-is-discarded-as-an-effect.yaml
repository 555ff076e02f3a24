title: Lion's Eye Diamond's discards are caused by the ability
why: The hand might have been empty, but discards that are written belong to the cost.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Duress, Lion's Eye Diamond, Swamp]
expect: invalid
lines: [31-36]
twin: 0006/2-costs/valid/diamond-discards-two-cards
