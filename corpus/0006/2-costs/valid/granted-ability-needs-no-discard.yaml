title: Skirge Familiar taps for Cryptolith Rite's mana under its own printed text
why: The whole text names a discard, but the ability that was used is the granted one.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}'}
