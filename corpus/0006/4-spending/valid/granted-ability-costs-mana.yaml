title: Llanowar Elves pays {2} for the ability that Agatha's Soul Cauldron gives it
why: The text is the card's printed one, with no mana in its cost, but the ability is the exiled Prismite's.
requirements: [pay-total]
rules: [602.2b, 601.2h]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '{U}'}
