title: Dismember announces on its first cast and not on its second
why: The earlier cast's announcements do not carry over.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Dismember]
expect: invalid
lines: [78-85]
twin: 0033/3-life/valid/each-cast-pays-its-own-life
