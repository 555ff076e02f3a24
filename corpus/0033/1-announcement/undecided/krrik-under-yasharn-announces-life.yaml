title: K'rrik announces every symbol as life under Yasharn
why: The play is illegal, but only Yasharn's text shows it; the announcements and the payment agree.
requirements: [symbol-payment]
rules: [107.4f, 601.2b]
report: https://github.com/magefree/mage/issues/10643
expect: undecided
question: Is a record invalid when it announces life for a Phyrexian symbol while a permanent such as Yasharn, Implacable
  Earth forbids paying life, or does validity ignore other cards' text?
