title: Spellskite is cast with no announcement
why: A Phyrexian symbol in a card's text is not part of its mana cost.
requirements: [card-symbols-announced]
rules: [601.2b]
expect: valid
replay:
- line: 34
  objects:
    '#1':
      paid: '{C}{C}'
      life_paid: 0
      symbols: []
