title: Kitchen Finks is cast by Fist of Suns for five colours, and announces nothing
why: A cast that names what allowed it need not be for the printed cost, and the cost that it pays has no hybrid symbol.
requirements: [card-symbols-announced]
rules: [601.2b, '118.9']
expect: undecided
question: May the cause of a cast stand in place of a choose cost line?
