title: Dismember under Thalia leaves its choices to be inferred from the payment
why: The pay and life lines would let a reader work the choices out. That is the alternative that the decision rejects.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Dismember]
expect: invalid
lines: [31-39]
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
