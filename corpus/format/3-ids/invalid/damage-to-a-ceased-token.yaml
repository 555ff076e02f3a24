title: A spell deals damage to a token that has ceased
why: The snapshot may name the ended target, but naming it there does not make it live for an event.
requirements: [ids-are-live]
expect: invalid
lines: [45]
check: 3
twin: format/3-ids/valid/snapshot-names-an-ended-target
