title: Spectral Procession announces {W} three times
why: The cheapest way to pay is not a default.
requirements: [card-symbols-announced]
rules: [107.4e, 601.2b]
cards: [Spectral Procession]
expect: valid
replay:
- line: 47
  objects:
    '#1':
      paid: '{W}{W}{W}'
      life_paid: 0
      symbols: ['{2/W} {W}', '{2/W} {W}', '{2/W} {W}']
