title: The original on a become-copy line is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the original on a become-copy line.'
requirements: [ids-are-live]
expect: invalid
lines: [34]
check: 3
twin: format/5-causes/valid/land-becomes-a-copy
