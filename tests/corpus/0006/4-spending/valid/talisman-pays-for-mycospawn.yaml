title: Talisman of Impulse helps to pay for Sowing Mycospawn
why: 'The decision''s own example, in the format''s syntax: the record shows which source made each mana, what it paid
  for, and why a life was lost.'
requirements: [pay-event-form, pay-from-pool, pay-cause]
rules: ['106.3', '106.4', '107.4', 118.3a, 601.2g, 601.2h]
cards: [Sowing Mycospawn]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '{G}{G}{C}{C}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#6':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{C}{C}', restriction: colorless Eldrazi only}
    '#7':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{G}'}
- line: 45
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#4': {paid: '{G}{G}{C}{C}', life_paid: 0}
