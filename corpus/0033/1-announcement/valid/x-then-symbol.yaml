title: Postmortem Lunge chooses X and then announces its symbol
why: Another choice may stand between the cast and the announcement, and X is not a symbol to announce.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Postmortem Lunge]
expect: valid
replay:
- line: 40
  objects:
    '#1':
      symbols: ['{B/P} life']
      paid: '{C}{C}'
      life_paid: 2
