title: Bog Witch's black mana is never paid
why: A coloured symbol needs a pay line as a generic one does, and the discard does not make up for it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Bog Witch, Island, Swamp]
expect: invalid
lines: [34-38]
twin: 0006/2-costs/valid/coloured-mana-and-a-discard-pay-for-bog-witch
