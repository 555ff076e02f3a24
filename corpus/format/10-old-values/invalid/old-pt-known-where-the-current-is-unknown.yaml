title: An old pt has numbers where the current one is unknown
why: For pt only an unknown old value passes. An unknown current value does not, as it would for types.
requirements: [old-values-match]
expect: invalid
lines: [28]
check: 10
twin: format/10-old-values/valid/pt-becomes-unknown-and-known-again
