title: Carnage announces nothing
why: Only the other half of the card has a hybrid symbol.
requirements: [announcements-match-card, card-symbols-announced]
rules: [601.2b, '709.3']
cards: [Carnival // Carnage]
expect: valid
replay:
- line: 45
  objects:
    '#1':
      symbols: []
      paid: '{B}{R}{C}{C}'
