title: A record in the style of Arena's writer does not mark Mana Confluence's life as a cost
why: That writer omits costs, knows no ability text and never gives a cost as the cause of life paid. With no text there
  is no activation cost to check, and the life is credited to nothing.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{W}', PlayerB: ''}
  life: {PlayerA: 19}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}'}
      life_paid: 0
