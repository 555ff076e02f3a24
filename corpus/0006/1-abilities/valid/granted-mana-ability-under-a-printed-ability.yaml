title: Soulmender taps for mana under Cryptolith Rite, with its printed text
why: The text is the card's, and has only an ability that adds no mana. The one that was used is the one that the Rite
  grants.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{U}'}
