title: The source in a keyframe's effect entry has another card's name
why: '#1 is Mishra''s Bauble, and must be written so as the source in a keyframe''s effect entry. The gap before it suspends
  only the comparison with the replayed state.'
requirements: [object-names]
expect: invalid
lines: [27]
check: 4
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
