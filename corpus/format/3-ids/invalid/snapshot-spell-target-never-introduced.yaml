title: The target in a spell's stack entry is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the target in a spell''s stack entry. The gap before it suspends only the
  comparison with the replayed state.'
requirements: [ids-are-live]
expect: invalid
lines: [36]
check: 3
twin: format/3-ids/valid/snapshot-after-a-gap-names-known-objects
