title: Dismember paid with life costs {2} under Thalia
why: Both symbols are announced as life, so the cost starts at {1} and Thalia raises it to {2}.
requirements: [first-cost-matches-card, cost-has-no-split-symbols, first-cost-has-payments, life-paid-last, card-symbols-announced]
rules: [601.2b, 601.2f, 601.2h]
cards: [Dismember]
expect: valid
replay:
- line: 35
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: ['{B/P} life', '{B/P} life']
      costs: ['{1}', '{2}']
- line: 41
  pools: {PlayerA: ''}
  life: {PlayerA: 16, PlayerB: 20}
  objects:
    '#1': {paid: '{C}{C}', life_paid: 4}
