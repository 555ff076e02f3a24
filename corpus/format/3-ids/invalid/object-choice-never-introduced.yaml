title: The object that a spell chooses is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the object that a spell chooses.'
requirements: [ids-are-live]
expect: invalid
lines: [32]
check: 3
twin: format/5-causes/valid/choice-made-by-the-controller
