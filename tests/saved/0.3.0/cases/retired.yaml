0033/3-life/invalid/half-the-life: {now: 0033/3-life/invalid/two-life, why: The new name gives the amount.}
0033/3-life/undecided/two-lines: {why: 'It was settled, as 0033/3-life/invalid/two-lines.'}
