title: The host in a keyframe entry is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the host in a keyframe entry. An ID that is written without a name is checked
  too.'
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/5-causes/valid/equipment-unattached-by-a-spell
