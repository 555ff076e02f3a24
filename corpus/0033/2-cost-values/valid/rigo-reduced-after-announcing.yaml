title: Defiler of Faith takes the plain {W} from Rigo announced as {G}{W}{U}
why: The hybrid symbols are settled first, so the reduction leaves {G}{U}. The 2 life is the Defiler's additional cost.
requirements: [first-cost-has-payments, cost-has-no-split-symbols]
rules: [601.2f]
report: https://github.com/phase-rs/phase/pull/8885
expect: valid
replay:
- line: 47
  pools: {PlayerA: ''}
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{U}{G}'
      life_paid: 2
      symbols: ['{G/W} {G}', '{W/U} {U}']
      costs: ['{G}{W}{U}', '{G}{U}']
