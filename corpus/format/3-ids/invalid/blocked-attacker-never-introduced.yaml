title: The attacker that is blocked is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the attacker that is blocked.'
requirements: [ids-are-live]
expect: invalid
lines: [34]
check: 3
twin: format/5-causes/valid/attack-and-block-have-no-cause
