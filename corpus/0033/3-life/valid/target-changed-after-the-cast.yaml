title: Spellskite redirects Dismember after its life is paid
why: A target line that comes once the cast is over is not out of order with the payment.
requirements: [life-paid-last, phyrexian-life-paid]
rules: [107.4f, 601.2h]
expect: valid
replay:
- line: 65
  life: {PlayerA: 16, PlayerB: 18}
  objects:
    '#1': {paid: '{B}', life_paid: 4}
    '#6':
      paid: ''
      life_paid: 2
      symbols: ['{U/P} life']
