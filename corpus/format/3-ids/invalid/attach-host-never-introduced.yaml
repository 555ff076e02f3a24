title: The host on an attach line is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the host on an attach line.'
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/5-causes/valid/equipment-attached-by-its-ability
