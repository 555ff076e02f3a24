title: The object that is dealt damage is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the object that is dealt damage.'
requirements: [ids-are-live]
expect: invalid
lines: [36]
check: 3
twin: format/5-causes/valid/attack-and-block-have-no-cause
