title: Skirge Familiar's discard goes to exile under Rest in Peace
why: The public writers never write a replacement, so a discard counts wherever the card goes.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 34
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{B}'}
