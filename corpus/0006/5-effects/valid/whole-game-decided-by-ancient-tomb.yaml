title: A whole game is decided by the 2 damage from Ancient Tomb
why: From the opening hands to a lethal Fireball, with no incomplete line. Both players take damage from their lands,
  and the Tomb's 2 puts PlayerB within reach.
requirements: [mana-effect-changes-state, mana-effect-has-cause, mana-damage-cause, mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', 120.2b, 120.3a]
expect: valid
replay:
- line: 98
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 18}
  objects:
    '#15':
      source: '#8'
      added:
      - {player: PlayerB, mana: '{C}{C}'}
    '#9': {paid: '{C}'}
- line: 164
  pools: {PlayerA: '{R}{G}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 18}
  objects:
    '#19':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
    '#3': {paid: '{G}{G}'}
- line: 181
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 2, PlayerB: 0}
  objects:
    '#4': {paid: '{R}{G}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}', life_paid: 0}
