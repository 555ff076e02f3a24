title: A copy of Gut Shot shows no choice when the original recorded none
why: A copy inherits only the choices that lines announced.
requirements: [snapshot-shows-only-announced]
rules: [601.2b, '707.10']
expect: valid
replay:
- line: 67
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: []
    '#7':
      paid: ''
      life_paid: 0
      symbols: []
