title: The next turn's keyframe shows the life paid for Vault Skirge
why: Life paid as a cost is a lasting change to the total.
requirements: [life-payment-changes-total]
rules: ['119.4']
expect: valid
replay:
- line: 35
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1': {paid: '{B}', life_paid: 2}
- line: 47
  life: {PlayerA: 18, PlayerB: 20}
