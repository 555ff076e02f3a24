title: A whole game records each mana ability from the opening hands to a concession
why: Over three turns, both players' mana abilities share one ID sequence with the cards and stay out of every snapshot
  and keyframe. The Forest gets a new ability each time that it is tapped.
requirements: [mana-ability-identified, mana-ability-never-resolves, mana-ability-off-stack, mana-ability-immediate]
rules: ['605.1', 605.3b, 605.4a]
expect: valid
replay:
- line: 166
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#15':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#17':
      source: '#8'
      added:
      - {player: PlayerB, mana: '{R}'}
    '#9': {paid: '{R}'}
- line: 273
  pools: {PlayerA: '{G}', PlayerB: ''}
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#20':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#21':
      source: '#18'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#22':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
    '#4': {paid: '{G}{C}{C}'}
- line: 288
  pools: {PlayerA: '', PlayerB: ''}
