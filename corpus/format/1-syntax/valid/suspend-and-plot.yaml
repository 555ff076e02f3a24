title: One card is suspended and another is plotted
why: Suspend and plot are special actions.
requirements: [statement-syntax, counter-names]
expect: valid
