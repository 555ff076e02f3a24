title: The source of a new ability is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the source of a new ability.'
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/10-old-values/valid/land-becomes-a-creature
