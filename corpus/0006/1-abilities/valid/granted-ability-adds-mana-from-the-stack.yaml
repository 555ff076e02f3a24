title: Llanowar Loamspeaker uses Deathrite Shaman's ability through Agatha's Soul Cauldron
why: The text is the card's printed one, whose only mana comes from a mana ability, but the granted ability targets.
requirements: [mana-ability-kind]
rules: [605.1a, 605.5a]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{B}'}
