title: The target in an ability's stack entry has another card's name
why: '#2 is Grizzly Bears, and must be written so as the target in an ability''s stack entry. The gap before it suspends
  only the comparison with the replayed state.'
requirements: [object-names]
expect: invalid
lines: [37]
check: 4
twin: format/3-ids/valid/snapshot-after-a-gap-names-known-objects
