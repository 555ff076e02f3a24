title: The chosen object in a stack entry is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the chosen object in a stack entry. The gap before it suspends only the comparison
  with the replayed state.'
requirements: [ids-are-live]
expect: invalid
lines: [36]
check: 3
twin: format/3-ids/valid/snapshot-after-a-gap-names-a-chosen-object
