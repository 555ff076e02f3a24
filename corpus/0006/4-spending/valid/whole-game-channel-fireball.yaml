title: A whole game is won on the first turn with Channel and Fireball
why: From the opening hands to the loss, every mana is traced from its source to the spell that it paid for.
requirements: [pay-from-pool, pay-event-form, pay-cause]
rules: ['106.4', '107.4', 118.3a, 601.2g, 601.2h]
expect: valid
replay:
- line: 97
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#15':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}{G}{G}'}
    '#3': {paid: '{G}{G}'}
- line: 117
  pools: {PlayerA: '{R}{G}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}'}
  life: {PlayerA: 1, PlayerB: 20}
  objects:
    '#16':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}'}
- line: 131
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 1, PlayerB: 0}
  objects:
    '#4': {paid: '{R}{G}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}'}
