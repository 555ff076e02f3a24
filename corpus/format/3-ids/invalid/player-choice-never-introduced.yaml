title: The object that a player chooses is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the object that a player chooses.'
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/5-causes/valid/player-chooses-for-a-spell
