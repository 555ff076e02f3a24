title: Sever pays its life on two lines
why: It is one payment.
requirements: [life-on-one-line]
rules: [107.4f]
expect: invalid
ruling: {question: 'May the life be on several lines?', answer: It is one payment., source: 'https://example.org/rulings/1'}
ahead: true
lines: [39-40]
twin: 0033/3-life/valid/four-life
