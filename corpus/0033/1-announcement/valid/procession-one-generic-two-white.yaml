title: Spectral Procession announces {2}, {W} and {W}
why: The generic half of a symbol is announced as {2}, whatever mana later pays it.
requirements: [symbol-payment, announcement-form, announcements-match-card]
rules: [107.4e, 601.2b]
cards: [Spectral Procession]
expect: valid
replay:
- line: 47
  objects:
    '#1':
      symbols: ['{2/W} {2}', '{2/W} {W}', '{2/W} {W}']
      paid: '{W}{W}{C}{C}'
