title: The target on a target line is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the target on a target line.'
requirements: [ids-are-live]
expect: invalid
lines: [31]
check: 3
twin: format/5-causes/valid/control-changed-by-a-spell
