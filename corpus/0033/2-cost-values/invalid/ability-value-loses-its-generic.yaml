title: Birthing Pod's ability paid with life starts at {0}
why: The activation cost's {1} remains when the Phyrexian symbol is left out.
requirements: [first-cost-matches-ability]
rules: [601.2f, 602.2b]
cards: [Birthing Pod, Forest, Grizzly Bears, Sol Ring, Suppression Field]
expect: invalid
lines: [35-48]
twin: 0033/2-cost-values/valid/pod-with-life-under-suppression-field
