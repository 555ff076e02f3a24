title: Postmortem Lunge chooses X and then announces its symbol
why: Another choice may stand between the cast and the announcement. X is not a symbol to announce, and its mana is no
  excess.
requirements: [announcements-match-card, announced-card-cost-paid]
rules: [601.2b, 601.2f, 601.2h]
cards: [Postmortem Lunge]
expect: valid
replay:
- line: 40
  objects:
    '#1':
      symbols: ['{B/P} life']
      paid: '{C}{C}'
      life_paid: 2
