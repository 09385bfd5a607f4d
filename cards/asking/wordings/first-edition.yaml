# Other wordings of the rulings in cards/rulings/first-edition. docs/architecture.md has the format.

first-edition-babies-change-stables:
  No: The first edition did not mean to forbid swapping a Baby Unicorn.
  asked:
    - first edition rule sheet says babies only come from the nursery
    - swap babies in the first edition
first-edition-order-of-beginning-effects:
  No: In the first edition too, the order of your beginning-of-turn effects changes nothing.
  asked:
    - first edition order of turn start effects
    - old faq says I choose the order of my effects
first-edition-win-waits-for-the-chain:
  No: In the first edition, reaching seven Unicorns does not win while an effect is waiting.
  asked:
    - first edition instant win
    - do the old rules wait for the chain before a win
