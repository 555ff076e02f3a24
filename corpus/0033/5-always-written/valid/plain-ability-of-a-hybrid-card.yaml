title: Deathrite Shaman's {B} ability announces nothing
why: The card's hybrid mana cost has no bearing on the costs of its abilities.
requirements: [ability-symbols-announced, card-symbols-announced]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 38
  objects:
    '#4':
      paid: '{B}'
      life_paid: 0
      symbols: []
