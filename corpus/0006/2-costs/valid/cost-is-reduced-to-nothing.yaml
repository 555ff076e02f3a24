title: Golden Egg's mana cost is reduced to {0}
why: Sam makes a Food's abilities cheaper. The cost line overrides the mana in the text, so no pay line is due.
requirements: [mana-ability-cost-recorded]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
      paid: ''
      costs: ['{1}', '{0}']
