title: The spell in a stack entry has another card's name
why: '#3 is Giant Growth, and must be written so as the spell in a stack entry. The gap before it suspends only the comparison
  with the replayed state.'
requirements: [object-names]
expect: invalid
lines: [36]
check: 4
twin: format/3-ids/valid/snapshot-after-a-gap-names-known-objects
