title: Kitchen Finks is cast through Fist of Suns, with no choice of cost
why: The cost that is paid has no hybrid symbol to announce, but no line says that it replaced the printed one.
requirements: [card-symbols-announced]
rules: ['118.9', 601.2b]
expect: undecided
question: Must an alternative cost that another card gives have a choose cost line?
