title: What a keyframe entry is exiled with is an ID that was never introduced
why: 'No line introduces #9, so it cannot be what a keyframe entry is exiled with. An ID that is written without a name
  is checked too.'
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/5-causes/valid/cast-caused-by-an-ability
