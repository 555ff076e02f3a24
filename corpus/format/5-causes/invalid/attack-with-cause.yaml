title: An attack line is given a cause
why: An attack line takes no cause. The rule causes the attacker's tap and not the attack.
requirements: [cause-form]
expect: invalid
lines: [31]
check: 5
twin: format/5-causes/valid/attack-and-block-have-no-cause
