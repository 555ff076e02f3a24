title: Mana of two colours from two lands is lost on one line
why: The line lists the pool's contents, without regard to which ability made them.
requirements: [lose-event-form, unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{R}{G}{G}', PlayerB: ''}
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
