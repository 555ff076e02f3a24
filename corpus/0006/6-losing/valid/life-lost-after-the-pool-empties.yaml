title: Yurlok takes 1 life after the pool empties
why: The loss of mana need not be the step's last line, since its own consequences may follow it.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
