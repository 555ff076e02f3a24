title: Hex Parasite's ability chooses X and announces its Phyrexian symbol
why: X has a choice of its own and is not one of the symbols to announce.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 40
  objects:
    '#4':
      symbols: ['{B/P} life']
      paid: '{C}{C}'
      life_paid: 2
