title: A keyframe's object entry is an ID that was never introduced
why: 'No line introduces #9, so it cannot be a keyframe''s object entry. The gap before it suspends only the comparison
  with the replayed state.'
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/18-types/valid/keyframe-lists-permanents-with-types
