title: A named token is written by its ID alone
why: A token has the name that its new line gave it.
requirements: [object-names]
expect: invalid
lines: [29]
check: 4
twin: format/3-ids/valid/snapshot-names-an-ended-source
