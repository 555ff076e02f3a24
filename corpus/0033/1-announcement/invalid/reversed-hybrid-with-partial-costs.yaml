title: A record with partial costs announces {U/W}
why: The grammar admits either order, but only {W/U} is one of the 35 symbols. A waiver excuses lines that are missing,
  not a symbol that does not exist.
requirements: [symbol-exists]
rules: ['107.4']
expect: invalid
lines: [34]
twin: 0033/1-announcement/valid/filter-land-without-text
