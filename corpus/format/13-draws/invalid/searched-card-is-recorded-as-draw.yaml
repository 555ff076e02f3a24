title: A searched card is recorded as a draw
why: The same move is a fault once it is marked as a draw.
requirements: [draws-take-top-card]
expect: invalid
lines: [34]
check: 13
twin: format/13-draws/valid/search-takes-card-from-under-known-top-one
