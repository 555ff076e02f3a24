title: A pay line carries a restriction of unknown wording
why: The question-mark form is no more allowed on a payment than a text is.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [33]
check: 1
twin: 0006/7-restrictions/valid/restriction-of-unknown-wording
