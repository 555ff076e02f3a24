title: An ability is created for a token that has ceased
why: A stack entry may name an ended source, but a new ability line may not.
requirements: [ids-are-live]
expect: invalid
lines: [31]
check: 3
twin: format/3-ids/valid/snapshot-names-an-ended-source
