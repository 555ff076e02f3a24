title: Slippery Bogle is paid with {G} and announces nothing
why: One symbol and one mana leave no doubt, but a reader is never asked to infer the choice.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Slippery Bogle]
expect: invalid
lines: [29-34]
twin: 0033/5-always-written/valid/only-one-way-to-pay
