title: The original of a new copy is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the original of a new copy.'
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/5-causes/valid/cast-caused-by-an-ability
