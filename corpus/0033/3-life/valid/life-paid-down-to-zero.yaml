title: A player at 4 life pays 4 for Dismember and loses
why: A player may pay all the life they have. The loss follows as a state-based action.
requirements: [life-affordable, phyrexian-life-paid]
rules: [107.4f, '119.4', 704.5a]
expect: valid
replay:
- line: 39
  life: {PlayerA: 0, PlayerB: 20}
  objects:
    '#1': {paid: '{B}', life_paid: 4}
