title: An announcement names a plain {B} as its symbol
why: A plain symbol offers no choice, and the grammar admits only hybrid and Phyrexian ones.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [34]
check: 1
twin: 0033/1-announcement/valid/dismember-one-black-one-life
