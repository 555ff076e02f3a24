title: Birthing Pod's ability paid with life starts at {1}
why: An ability's first old value is the mana of its activation cost, without the symbol announced as life.
requirements: [first-cost-matches-ability, cost-has-no-split-symbols]
rules: [601.2f, 602.2b]
expect: valid
replay:
- line: 48
  pools: {PlayerA: ''}
  life: {PlayerA: 18}
  objects:
    '#6':
      source: '#1'
      paid: '{G}{C}{C}'
      life_paid: 2
      symbols: ['{G/P} life']
      costs: ['{1}', '{3}']
