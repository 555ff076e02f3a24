title: Lashwrithe's equip ability announces after its target
why: An ability keeps the order of a spell, even when its text gives no cost to compare.
requirements: [announcement-timing]
rules: [601.2b, 601.2c, 602.2b]
expect: invalid
lines: [30-32]
twin: 0033/1-announcement/valid/equip-keyword-without-a-colon
