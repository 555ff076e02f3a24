title: Spectral Procession is paid with {W}{W}{W} and announces nothing
why: Symbols with a generic half need announcing like the two-colour ones.
requirements: [card-symbols-announced]
rules: [107.4e, 601.2b]
cards: [Spectral Procession]
expect: invalid
lines: [33-44]
twin: 0033/5-always-written/valid/cheapest-payment-is-announced
