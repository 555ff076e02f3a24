title: Postmortem Lunge pays 2 life beside its X
why: The life follows from the announcement, whatever else the spell costs.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 45
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{G}{C}{C}'
      life_paid: 2
      symbols: ['{B/P} life']
