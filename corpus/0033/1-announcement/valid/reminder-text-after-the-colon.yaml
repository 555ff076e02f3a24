title: Moltensteel Dragon's ability announces once though its text shows the symbol twice
why: Only symbols before the colon are part of the cost.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 30
  life: {PlayerA: 20, PlayerB: 18}
  objects:
    '#2':
      symbols: ['{R/P} life']
      life_paid: 2
