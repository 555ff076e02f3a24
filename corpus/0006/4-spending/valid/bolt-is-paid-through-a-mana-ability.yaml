title: Lightning Bolt is paid with the mana that a Mountain makes
why: The trail runs from the tap through the pool to the spell.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 35
  objects:
    '#1': {paid: '{R}'}
    '#3':
      added:
      - {player: PlayerA, mana: '{R}'}
