title: A player at 1 life concedes instead of paying for Mana Confluence
why: A player may concede at any time. The game ends inside the window, so the life is never due.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 29
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 1, PlayerB: 20}
  objects:
    '#2':
      source: '#1'
      added: []
      life_paid: 0
