title: Loxodon Warhammer's equip ability is paid two mana
why: A cost with no colon after it is due in full.
requirements: [pay-total]
rules: [601.2f, 601.2h]
cards: [Gilded Lotus, Grizzly Bears, Loxodon Warhammer]
expect: invalid
lines: [31-37]
twin: 0006/4-spending/valid/equip-cost-is-paid
