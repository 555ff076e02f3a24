title: The source of a new effect is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the source of a new effect.'
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/5-causes/valid/effect-made-by-a-spell
