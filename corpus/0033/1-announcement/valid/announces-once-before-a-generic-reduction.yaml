title: Tezzeret's Gambit announces its symbol before Goblin Electromancer's reduction
why: The one symbol has one announcement, and the reduction needs none.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Tezzeret's Gambit]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{U/P} life']
      costs: ['{3}', '{2}']
