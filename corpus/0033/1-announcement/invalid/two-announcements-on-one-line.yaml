title: One choice line holds both of Dismember's announcements
why: Only a stack entry strings choices together. As events they take one line each.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [34]
check: 1
twin: 0033/1-announcement/valid/dismember-one-black-one-life
