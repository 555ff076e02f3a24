title: Aether Hub's energy is paid on a counters line
why: The cost says Pay and has a symbol in braces, but it needs no pay line and no life line.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 38
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 20}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
      paid: ''
      life_paid: 0
