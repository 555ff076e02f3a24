title: Hogaak is paid for with two creatures and five cards
why: Taps and exiles caused by the cost stand in for all the announced mana.
requirements: [announced-card-cost-paid, card-symbols-announced]
rules: [601.2b, 601.2f, 601.2h, 702.51a, 702.66a]
cards: ['Hogaak, Arisen Necropolis']
report: https://github.com/phase-rs/phase/issues/1095
expect: valid
replay:
- line: 51
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: ['{B/G} {B}', '{B/G} {G}']
      costs: []
