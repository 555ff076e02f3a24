title: Desist announces its own two symbols
why: A split card's second half is compared with its own cost, not with the first half's.
requirements: [announcements-match-card]
rules: [601.2b, '709.3']
cards: [Cease // Desist]
expect: valid
replay:
- line: 56
  objects:
    '#1':
      symbols: ['{G/W} {G}', '{G/W} {G}']
      paid: '{G}{G}{G}{G}{C}{C}'
