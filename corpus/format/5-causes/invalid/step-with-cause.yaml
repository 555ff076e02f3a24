title: A step line is given a cause
why: A step line takes no cause. It is part of the record's structure, even where it is spelled like an event.
requirements: [cause-form]
expect: invalid
lines: [28]
check: [5, 1]
twin: format/5-causes/valid/goad-ends-and-a-land-untaps
