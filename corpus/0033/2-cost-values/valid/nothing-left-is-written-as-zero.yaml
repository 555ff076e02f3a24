title: Gitaxian Probe paid with life starts at {0} under Thalia
why: When every symbol is announced as life, the first old value is {0}.
requirements: [first-cost-matches-card, cost-has-no-split-symbols]
rules: [601.2f]
expect: valid
replay:
- line: 40
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{U}'
      life_paid: 2
      symbols: ['{U/P} life']
      costs: ['{0}', '{1}']
