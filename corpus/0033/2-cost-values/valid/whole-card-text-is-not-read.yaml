title: Figure of Destiny's second ability carries the card's whole text
why: A text of several lines gives no activation cost, so three mana is not judged against the first line's one.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 47
  pools: {PlayerA: ''}
  objects:
    '#5':
      paid: '{W}{R}{R}'
      life_paid: 0
      symbols: ['{R/W} {R}', '{R/W} {R}', '{R/W} {W}']
