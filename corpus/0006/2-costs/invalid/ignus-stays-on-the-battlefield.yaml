title: Grinning Ignus makes its mana and is not returned
why: Returning the source to its owner's hand is a part of the cost.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Grinning Ignus, Lion's Eye Diamond]
expect: invalid
twin: 0006/2-costs/valid/ignus-returns-to-a-discarded-hand
lines: [32-35]
