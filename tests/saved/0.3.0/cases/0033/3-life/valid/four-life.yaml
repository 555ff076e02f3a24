title: Sever pays 4 life on one line
why: One life line caused by the spell's cost may cover both symbols.
requirements: [phyrexian-life-paid]
rules: [107.4f]
cards: [Sever]
made_up: [Paper Bears]
report: https://example.org/bugs/1
decompose: true
untidy: [mana-order]
expect: valid
replay:
- line: 38
  life: {PlayerA: 20}
  objects:
    '#1': {paid: '{B}', life_paid: 0}
- line: 40
  life: {PlayerA: 16, PlayerB: 20}
  objects:
    '#1':
      paid: '{B}'
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
