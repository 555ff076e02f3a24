title: Lashwrithe's equip ability announces one of its two symbols
why: Each symbol of a keyword cost has a line.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Grizzly Bears, Lashwrithe, Swamp]
expect: invalid
lines: [31-39]
twin: 0033/5-always-written/valid/equip-announces-life-and-mana
