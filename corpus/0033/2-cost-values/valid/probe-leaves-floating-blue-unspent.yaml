title: Gitaxian Probe is paid with life while {U} floats
why: The announcement decides how the symbol is paid, whatever is in the pool.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Gitaxian Probe]
report: https://github.com/magefree/mage/issues/497
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{U}'}
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{U/P} life']
