title: A new hidden line is given a cause
why: A new hidden line takes no cause. It only brings an unseen card into the record.
requirements: [cause-form]
expect: invalid
lines: [20]
check: 5
twin: format/15-identify/valid/hidden-card-identified-and-played
