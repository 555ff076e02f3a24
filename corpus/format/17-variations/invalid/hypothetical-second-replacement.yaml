title: A second replacement is hypothetical in a game with no variation
why: Every replacement is checked, whether or not a variation came before.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [37]
check: 17
twin: format/1-syntax/valid/damage-is-prevented
