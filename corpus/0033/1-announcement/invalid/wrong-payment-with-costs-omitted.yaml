title: A record that omits costs announces {G/W} as {U}
why: An announcement that is written is judged, whatever the tags waive.
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [31]
twin: 0033/1-announcement/valid/militant-announces-green
