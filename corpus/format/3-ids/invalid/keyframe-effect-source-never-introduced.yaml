title: The source in a keyframe's effect entry is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the source in a keyframe''s effect entry. The gap before it suspends only
  the comparison with the replayed state.'
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
