title: Benthic Explorers leaves the opponent's land tapped
why: Untapping another permanent is a part of the cost, though it is written in words and not as {Q}.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Benthic Explorers, Mountain]
expect: invalid
twin: 0006/2-costs/valid/explorers-untap-an-opponents-land
lines: [29-32]
