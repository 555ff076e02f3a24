title: A payment stops short when a trigger goes on the stack
why: The spell is still judged after a newer object has opened its own window.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-44]
twin: 0006/4-spending/valid/trigger-in-mid-payment
