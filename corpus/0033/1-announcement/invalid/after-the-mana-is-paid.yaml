title: Dryad Militant announces after its mana is paid
why: The announcement says what will be paid, so it cannot follow the pay line.
requirements: [announcement-timing]
rules: [601.2b]
expect: invalid
lines: [29-34]
twin: 0033/1-announcement/valid/militant-announces-green
