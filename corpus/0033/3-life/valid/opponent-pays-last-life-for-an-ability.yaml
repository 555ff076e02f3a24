title: The second player pays their last 2 life for an ability
why: The total that limits a payment is the paying player's own.
requirements: [life-affordable, life-payment-changes-total]
rules: ['119.4', 602.2b]
expect: valid
replay:
- line: 32
  life: {PlayerA: 20, PlayerB: 0}
  objects:
    '#2':
      paid: ''
      life_paid: 2
      symbols: ['{R/P} life']
