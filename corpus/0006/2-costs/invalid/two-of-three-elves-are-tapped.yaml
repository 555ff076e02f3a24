title: Heritage Druid taps only two Elves
why: One tap with the right cause does not pay for three.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Elvish Mystic, Fyndhorn Elves, Heritage Druid, Llanowar Elves]
expect: invalid
lines: [33-37]
twin: 0006/2-costs/valid/three-other-elves-are-tapped
