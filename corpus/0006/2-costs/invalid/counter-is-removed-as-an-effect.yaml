title: Vivid Grove's counter is removed by the ability, not by its cost
why: What stands before the colon is a cost.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Vivid Grove]
expect: invalid
lines: [27-31]
twin: 0006/2-costs/valid/vivid-grove-loses-a-counter
