title: A card goes second from the top of an empty library
why: An empty library has no second place.
requirements: [library-depth]
expect: invalid
lines: [33]
check: 19
twin: format/19-library-depth/valid/card-goes-second-from-top-of-two-others
