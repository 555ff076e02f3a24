title: A token moves after it has ceased
why: A cease line ends the ID, so no later event can have it as its subject.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/3-ids/valid/snapshot-names-an-ended-source
