title: The ability in a stack entry is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the ability in a stack entry. An ID that is written without a name is checked
  too.'
requirements: [ids-are-live]
expect: invalid
lines: [37]
check: 3
twin: format/3-ids/valid/snapshot-after-a-gap-names-known-objects
