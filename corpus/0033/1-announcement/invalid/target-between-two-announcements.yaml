title: Dismember targets between its two announcements
why: Every announcement precedes the target, not only the first.
requirements: [announcement-timing]
rules: [601.2b, 601.2c]
expect: invalid
lines: [35, 36]
twin: 0033/1-announcement/valid/dismember-one-black-one-life
