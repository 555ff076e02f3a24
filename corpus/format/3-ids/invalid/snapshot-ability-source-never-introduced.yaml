title: The source in an ability's stack entry is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the source in an ability''s stack entry. The gap before it suspends only
  the comparison with the replayed state.'
requirements: [ids-are-live]
expect: invalid
lines: [37]
check: 3
twin: format/3-ids/valid/snapshot-after-a-gap-names-known-objects
