title: A new card line is given a cause
why: A new card line takes no cause. It only brings an existing card into the record.
requirements: [cause-form]
expect: invalid
lines: [29]
check: 5
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
