title: A new card takes an ID that has ended
why: Ending an ID does not free its number.
requirements: [new-ids-in-sequence]
expect: invalid
lines: [28]
check: 3
twin: format/3-ids/valid/card-seen-again-takes-a-new-id
