title: The original of a copied ability is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the original of a copied ability. An ID that is written without a name is
  checked too.'
requirements: [ids-are-live]
expect: invalid
lines: [37]
check: 3
twin: format/5-causes/valid/ability-copied-by-an-ability
