title: Kessig Wolf Run is paid four mana with X as 2
why: A cost with X gives no total, so the mana beyond its plain symbols is no excess.
requirements: [pay-total]
rules: [107.3a, 601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 44
  pools: {PlayerA: ''}
  objects:
    '#7': {paid: '{R}{G}{C}{C}'}
