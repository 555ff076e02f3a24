title: Birthing Pod taps and sacrifices with no announcement in a record that omits mana
why: Any line caused by the cost shows that the ability was paid for, even with no mana or life in sight.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
cards: [Birthing Pod, Forest, Grizzly Bears]
expect: invalid
lines: [34-37]
twin: 0033/5-always-written/valid/announces-with-mana-omitted
