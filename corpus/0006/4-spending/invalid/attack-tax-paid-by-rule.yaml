title: Propaganda's tax is paid by the rule for declaring attackers
why: That rule taps the attacker, but the mana is a cost and names what imposed it.
requirements: [pay-cause]
rules: [508.1h, 601.2h]
expect: invalid
lines: [36]
twin: 0006/4-spending/valid/attack-tax-paid-to-permanent
