title: Mana Confluence and Dismember each have their own life payment
why: Life paid for a mana ability during the cast belongs to that ability's cost.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 41
  life: {PlayerA: 15}
  objects:
    '#1': {paid: '{B}', life_paid: 4}
    '#4': {life_paid: 1}
