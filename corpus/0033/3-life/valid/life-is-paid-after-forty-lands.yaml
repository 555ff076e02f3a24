title: Corrosive Gale pays its 2 life after forty lands are tapped
why: The life line comes more than 120 lines after the announcement, and is still in the window.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 232
  life: {PlayerA: 18}
  objects:
    '#1': {life_paid: 2}
  pools: {PlayerA: ''}
