title: A mana ability's tap and life payment have unknown causes
why: A question mark may stand for the cost cause. The life is lost, but credited to no ability.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 31
  life: {PlayerA: 19}
  pools: {PlayerA: '{W}', PlayerB: ''}
  objects:
    '#2': {life_paid: 0}
