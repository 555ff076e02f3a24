title: Bog Witch is paid with black mana, a tap and a discard
why: The {B} that is paid and the {B}{B}{B} that is added have separate lines; they are not netted.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '{B}{B}{B}', PlayerB: ''}
  objects:
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}{B}{B}'}
      paid: '{B}'
