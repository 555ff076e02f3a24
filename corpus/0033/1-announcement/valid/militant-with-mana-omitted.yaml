title: Dryad Militant announces in a record that omits mana
why: The announcement is a choice, and stands without any line that pays it.
requirements: [announcement-timing, symbol-payment, announcements-match-card]
rules: [601.2b, 107.4e]
cards: [Dryad Militant]
expect: valid
replay:
- line: 32
  objects:
    '#1':
      symbols: ['{G/W} {G}']
      paid: ''
