title: A record that omits costs announces after the target
why: Omitting costs excuses a missing announcement, not a misplaced one.
requirements: [announcement-timing]
rules: [601.2b, 601.2c]
expect: invalid
lines: [29, 30]
twin: 0033/1-announcement/valid/gut-shot-announces-then-targets
