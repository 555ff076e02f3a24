title: Lashwrithe is equipped for 2 life after announcing life twice
why: The life owed is counted from the announcements, with no need to read the text.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [29-34]
twin: 0033/3-life/valid/equip-pays-four-life
