0033/3-life/invalid/half-the-life: {now: 0033/3-life/invalid/two-life, why: The new name gives the amount.}
