title: Dismember announces a black Phyrexian symbol as {U}
why: The mana for a Phyrexian symbol has that symbol's colour, whatever else the player spends on the spell.
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [34]
twin: 0033/1-announcement/valid/dismember-one-black-one-life
