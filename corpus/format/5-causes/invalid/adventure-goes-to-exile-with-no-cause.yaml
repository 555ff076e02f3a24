title: An adventure goes to exile with no cause
why: The replay reads this cause to tell an adventure, so it has to cope with a missing one.
requirements: [cause-form]
expect: invalid
lines: [30]
check: 5
twin: format/7-keyframes/valid/adventure-exiled-by-unknown-cause-is-on-no-adventure
