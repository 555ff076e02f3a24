title: Marrow Shards announces and then pays life
why: With no target and no mana, the announcement stands directly before the life line.
requirements: [announcement-timing]
rules: [601.2b]
expect: valid
replay:
- line: 30
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{W/P} life']
      life_paid: 2
