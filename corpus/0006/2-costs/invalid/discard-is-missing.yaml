title: Skirge Familiar makes mana with no discard
why: With its only cost unrecorded, the mana comes from nothing.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Skirge Familiar, Swamp]
expect: invalid
lines: [29-31]
twin: 0006/2-costs/valid/familiar-discards-a-card
