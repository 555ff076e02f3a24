title: Skirge Familiar's discard has an unknown cause
why: A line by ? may be the cost.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{B}'}
