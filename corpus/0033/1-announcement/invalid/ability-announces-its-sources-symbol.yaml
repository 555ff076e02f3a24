title: Deathrite Shaman's ability announces the symbol printed on the creature
why: An activation cost without hybrid or Phyrexian symbols takes no announcement.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Deathrite Shaman, Lightning Bolt, Swamp]
expect: invalid
lines: [31-39]
twin: 0033/1-announcement/valid/plain-ability-of-a-hybrid-creature
