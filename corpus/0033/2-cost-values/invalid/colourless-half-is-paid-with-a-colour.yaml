title: Ulalek announces {C} once and is paid with five colours
why: An announced {C} is not generic mana.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
cards: [Composite Golem, 'Ulalek, Fused Atrocity', Wastes]
expect: invalid
lines: [31-44]
twin: 0033/2-cost-values/valid/colourless-half-is-paid
