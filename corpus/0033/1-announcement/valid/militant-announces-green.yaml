title: Dryad Militant announces its hybrid symbol as {G}
why: A two-colour hybrid symbol is announced as one of its halves.
requirements: [symbol-payment, announcement-form, symbol-exists, announcements-match-card, announcement-timing]
rules: ['107.4', 107.4e, 601.2b]
cards: [Dryad Militant]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{G/W} {G}']
      paid: '{G}'
      life_paid: 0
