title: Extort is paid with life through K'rrik in a record with partial costs
why: K'rrik lets 2 life stand in for the black half of {W/B}. With costs waived, the payment needs no announcement on
  any reading.
requirements: [announcements-match-ability, symbol-payment]
rules: [601.2b, 107.4e, 118.13b]
report: https://github.com/magefree/mage/issues/6058
expect: valid
replay:
- line: 47
  life: {PlayerA: 19, PlayerB: 19}
  objects:
    '#4':
      symbols: []
      paid: ''
      life_paid: 2
