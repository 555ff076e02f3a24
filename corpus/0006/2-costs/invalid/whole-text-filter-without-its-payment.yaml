title: Mystic Gate's whole text stands over two blue mana and a tap alone
why: The cost is that of one ability and the mana is that of the other.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mystic Gate, Plains]
expect: invalid
lines: [32-35]
twin: 0006/2-costs/valid/gate-text-joined-by-spaces
also: [ability-symbols-announced]
