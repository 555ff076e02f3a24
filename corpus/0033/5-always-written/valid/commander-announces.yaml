title: Rhys the Redeemed announces its symbol when cast from the command zone
why: A commander is cast for its printed cost, so it announces like a spell from hand.
requirements: [card-symbols-announced, announcements-match-card]
rules: [601.2b, '903.8']
expect: valid
replay:
- line: 35
  objects:
    '#1':
      paid: '{G}'
      symbols: ['{G/W} {G}']
