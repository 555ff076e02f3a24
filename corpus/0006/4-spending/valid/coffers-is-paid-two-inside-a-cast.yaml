title: Cabal Coffers is paid its two mana in the middle of a cast
why: 'With no cost line, each payment is compared with the cost of what it names: the ability''s text, or the printed
  cost.'
requirements: [pay-total]
rules: [601.2f, 601.2g, 601.2h, 602.2b]
expect: valid
replay:
- line: 46
  objects:
    '#8': {paid: '{B}{B}'}
    '#4': {paid: '{B}'}
