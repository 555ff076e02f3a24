title: A keyframe's object entry has another card's name
why: '#3 is Grizzly Bears, and must be written so as a keyframe''s object entry. The gap before it suspends only the comparison
  with the replayed state.'
requirements: [object-names]
expect: invalid
lines: [29]
check: 4
twin: format/18-types/valid/keyframe-lists-permanents-with-types
