title: Porcelain Legionnaire announces {W} and is paid with {U}
why: The symbol may be paid with life, but never with other mana.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h, 107.4f]
cards: [Island, Porcelain Legionnaire, Sol Ring]
expect: invalid
lines: [31-40]
twin: 0033/2-cost-values/valid/phyrexian-symbol-is-paid-with-its-colour
