title: The record stops between Dismember's mana and its life
why: The life line may be among the missing events.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 38
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: '{B}'
      life_paid: 0
      symbols: ['{B/P} life', '{B/P} life']
