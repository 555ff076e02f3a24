title: The nonactive player pays 2 life for Boseiju before tapping it
why: The parts of a cost may be paid in any order, and the life comes from the ability's controller.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 32
  pools: {PlayerA: '', PlayerB: '{C}'}
  life: {PlayerA: 20, PlayerB: 1}
  objects:
    '#2': {life_paid: 2}
