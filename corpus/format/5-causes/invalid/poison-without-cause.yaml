title: A poison line is written without its cause
why: A poison line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [31]
check: 5
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
