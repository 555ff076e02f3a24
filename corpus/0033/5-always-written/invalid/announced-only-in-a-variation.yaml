title: Slippery Bogle's announcement stands only inside a variation
why: A variation is not part of the game, so the main line announces nothing.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Slippery Bogle]
expect: invalid
lines: [29-37]
twin: 0033/5-always-written/valid/only-one-way-to-pay
