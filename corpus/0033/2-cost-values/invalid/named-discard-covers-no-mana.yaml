title: Monstrous Carabid is cycled with its announced {B} unpaid
why: The reminder text gives the cost, and the discard that it names is no substitute for mana.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h, 702.29a]
cards: [Monstrous Carabid, Mountain, Swamp]
expect: invalid
lines: [31-37]
twin: 0033/2-cost-values/valid/cycling-cost-read-from-reminder
