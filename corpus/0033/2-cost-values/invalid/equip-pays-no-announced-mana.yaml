title: Lashwrithe's equip ability announces {B} and pays only life
why: The 2 life is for the other symbol, so the announced mana is still due.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
cards: [Grizzly Bears, Lashwrithe, Swamp]
expect: invalid
lines: [31-36]
twin: 0033/5-always-written/valid/equip-announces-life-and-mana
