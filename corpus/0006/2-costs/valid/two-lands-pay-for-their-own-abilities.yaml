title: Two lands tapped in mid-cast each pay for their own ability
why: The taps are costs of the mana abilities; only the mana is a cost of the spell.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 41
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
      paid: ''
    '#5':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
      paid: ''
    '#3': {paid: '{G}{G}'}
