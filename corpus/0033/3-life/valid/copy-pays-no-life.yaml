title: A copy of Gut Shot keeps the life announcement and pays nothing
why: A copy is not cast, so it owes no life, and its new target may follow the original's payment.
requirements: [phyrexian-life-paid, life-paid-last, snapshot-shows-only-announced, card-symbols-announced]
rules: [107.4f, 601.2b, 601.2h, '707.10']
expect: valid
replay:
- line: 69
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{R/P} life']
    '#8':
      paid: ''
      life_paid: 0
      symbols: ['{R/P} life']
