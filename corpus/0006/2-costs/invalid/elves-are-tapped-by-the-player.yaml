title: Heritage Druid's Elves are tapped by the player
why: The taps are there, but nothing ties them to the ability.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Elvish Mystic, Fyndhorn Elves, Heritage Druid, Llanowar Elves]
expect: invalid
lines: [33-38]
twin: 0006/2-costs/valid/three-other-elves-are-tapped
