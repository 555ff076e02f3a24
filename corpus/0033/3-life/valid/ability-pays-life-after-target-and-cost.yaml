title: Blinding Souleater's life follows its target and its cost line
why: An activation follows the same order as a cast, and the tap may still come after the life.
requirements: [life-paid-last]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 36
  life: {PlayerA: 20}
- line: 43
  life: {PlayerA: 18}
  objects:
    '#5':
      paid: '{C}{C}'
      life_paid: 2
      symbols: ['{W/P} life']
      costs: ['{0}', '{2}']
