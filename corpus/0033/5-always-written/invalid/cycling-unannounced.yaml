title: The second player cycles Monstrous Carabid with no announcement
why: A cost that stands inside reminder text is still the activation cost.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b, 702.29a]
cards: [Monstrous Carabid, Mountain]
expect: invalid
lines: [32-38]
twin: 0033/5-always-written/valid/cycling-announces
