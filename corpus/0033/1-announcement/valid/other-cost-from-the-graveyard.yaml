title: A spell cast from the graveyard announces one symbol where it prints two
why: Its mayhem cost is {2}{B/R}. A cast from outside the hand is not held to the printed cost.
requirements: [announcements-match-card]
rules: [601.2b, '118.9']
cards: [Ultimate Green Goblin]
expect: valid
replay:
- line: 36
  objects:
    '#1':
      symbols: ['{B/R} {B}']
      paid: '{B}{B}{B}'
