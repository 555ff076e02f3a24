title: A player takes back a tap under Psychic Venom and uses another Island
why: The undone activation is left out, so the enchanted land has no tap line and nothing triggers. The record holds only
  the cost that stood.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b, '733.1']
report: https://github.com/Card-Forge/forge/issues/1707
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{U}', PlayerB: ''}
  life: {PlayerA: 20}
  objects:
    '#4':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{U}'}
