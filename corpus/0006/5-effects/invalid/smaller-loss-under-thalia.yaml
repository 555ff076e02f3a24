title: Ancient Tomb's 2 damage costs 1 life under Thalia
why: A card that changes costs does not explain what damage does.
requirements: [mana-damage-costs-life]
rules: [120.3a]
cards: [Ancient Tomb, Grizzly Bears, 'Thalia, Guardian of Thraben']
expect: invalid
lines: [31-36]
twin: 0006/5-effects/valid/worship-explains-a-smaller-loss
