title: Morophon reduces Ulalek announced in five colours to {0}
why: The reduction applies to the announced colours. The new value need not hold any announced payment.
requirements: [first-cost-has-payments, first-cost-matches-card, cost-has-no-split-symbols]
rules: [601.2f]
report: https://github.com/Card-Forge/forge/issues/10551
expect: valid
replay:
- line: 36
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: ['{C/W} {W}', '{C/U} {U}', '{C/B} {B}', '{C/R} {R}', '{C/G} {G}']
      costs: ['{W}{U}{B}{R}{G}', '{0}']
