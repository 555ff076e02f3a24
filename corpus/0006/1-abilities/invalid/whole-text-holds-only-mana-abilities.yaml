title: An ability of kind activated carries Adarkar Wastes' whole text
why: Whichever of the two abilities was used, it is a mana ability.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Adarkar Wastes]
expect: invalid
lines: [27-36]
twin: 0006/1-abilities/valid/painland-skips-the-stack
