title: Flame Javelin announces {R} once and is paid five green mana
why: One mana pays for the symbol only if it is red.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
cards: [Flame Javelin, Forest, Gilded Lotus]
expect: invalid
lines: [33-48]
twin: 0033/2-cost-values/valid/generic-half-takes-any-mana
