title: Dismember's last mana is paid after its caster has priority
why: Mana paid after the spell has been cast does not count toward its cost.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [37-51, 54]
twin: 0033/2-cost-values/valid/dismember-is-paid-as-announced
