title: A pool is emptied on two lose-mana lines
why: Each line takes only the mana that it names, and one loss may follow another.
requirements: [lose-at-step-end, unspent-mana-is-lost, lose-only-unspent]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{R}{G}', PlayerB: ''}
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
