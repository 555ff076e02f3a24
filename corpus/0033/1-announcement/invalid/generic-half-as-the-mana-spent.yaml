title: A {2/W} symbol is announced as the two mana that pay it
why: A payment is one symbol. The mana that was spent belongs on the pay line.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [34]
check: 1
twin: 0033/1-announcement/valid/procession-one-generic-two-white
