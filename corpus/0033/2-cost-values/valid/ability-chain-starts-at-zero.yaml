title: Moltensteel Dragon's ability paid with life goes from {0} to {2} to {4}
why: An ability with nothing left of its cost starts at {0}, and its changes chain like a spell's.
requirements: [announced-cost-chain, first-cost-matches-ability]
rules: [601.2f, 602.2b]
expect: valid
replay:
- line: 47
  life: {PlayerA: 18}
  objects:
    '#6':
      paid: '{C}{C}{C}{C}'
      life_paid: 2
      symbols: ['{R/P} life']
      costs: ['{0}', '{2}', '{4}']
