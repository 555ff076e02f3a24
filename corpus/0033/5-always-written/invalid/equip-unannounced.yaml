title: Lashwrithe's equip ability is paid and announces nothing
why: A keyword cost has no colon, and its symbols are announced all the same.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
cards: [Grizzly Bears, Lashwrithe, Swamp]
expect: invalid
lines: [31-38]
twin: 0033/5-always-written/valid/equip-announces-life-and-mana
