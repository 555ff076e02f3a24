title: The second player announces for Revitalizing Repast, cast with no face named
why: A cast with no face uses the front face's cost.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Revitalizing Repast // Old-Growth Grove]
expect: valid
replay:
- line: 41
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      paid: '{G}'
      life_paid: 0
      symbols: ['{B/G} {G}']
