title: A copy of Jeweled Amulet's ability has no payment
why: 'A copy takes the original''s text but is not activated: it owes nothing and inherits no mana.'
requirements: [pay-total, pay-from-pool]
rules: ['106.4', 118.3a, 601.2f, 601.2h, '707.10']
report: https://github.com/phase-rs/phase/pull/6812
expect: valid
replay:
- line: 62
  pools: {PlayerA: ''}
  objects:
    '#6': {paid: '{G}'}
    '#8': {paid: '{C}{C}'}
    '#9': {paid: ''}
