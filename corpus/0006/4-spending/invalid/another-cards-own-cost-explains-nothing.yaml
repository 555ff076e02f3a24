title: Juggernaut is cast for nothing beside a Frogmite
why: A card's own cost explains that card's payment alone.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Bonesplitter, Darksteel Citadel, Frogmite, Juggernaut, Ornithopter]
expect: invalid
lines: [37-38]
twin: 0006/4-spending/valid/arena-writer-casts-for-affinity
