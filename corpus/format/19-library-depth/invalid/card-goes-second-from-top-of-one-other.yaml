title: A card goes second from the top of one other
why: With one other card the place is the bottom; the caster's deep library does not count.
requirements: [library-depth]
expect: invalid
lines: [33]
check: 19
twin: format/19-library-depth/valid/card-goes-second-from-top-of-two-others
