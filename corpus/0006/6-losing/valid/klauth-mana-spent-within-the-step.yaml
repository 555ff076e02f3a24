title: Klauth's four mana are spent before the step ends
why: Mana that could outlast the step raises no question when none of it is left, and no loss is written.
requirements: [unspent-mana-is-lost, lose-only-unspent]
rules: ['106.4', '500.5']
report: https://github.com/phase-rs/phase/pull/1613
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{R}{R}{R}{R}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{R}{R}{R}{R}', restriction: only to cast spells}
- line: 46
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 16}
  objects:
    '#2': {paid: '{R}{R}{R}{R}'}
