title: Dismember aimed at Terror of the Peaks pays 7 life
why: The target adds 3 life to the cost, so more than 2 for each symbol is no fault.
requirements: [phyrexian-life-paid]
rules: [107.4f, '118.8']
expect: valid
replay:
- line: 40
  life: {PlayerA: 13}
  objects:
    '#1':
      paid: '{B}'
      life_paid: 7
      symbols: ['{B/P} life', '{B/P} life']
