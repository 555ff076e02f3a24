title: Talisman of Impulse's damage explains the life lost while Sowing Mycospawn is cast
why: The damage and the loss of life are two events, and the mana ability causes both. The total changes only on the life
  line, and none of it is paid for the spell.
requirements: [mana-effect-has-cause, mana-effect-changes-state, mana-damage-cause, mana-damage-is-no-cost, mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', 120.2b, 120.3a]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{G}', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
- line: 38
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
      life_paid: 0
- line: 45
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#4': {paid: '{G}{G}{C}{C}', life_paid: 0}
