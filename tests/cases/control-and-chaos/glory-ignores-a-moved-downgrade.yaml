title: Unicorn of Glory fetches nothing for a Downgrade that is moved in
tags: [deed-triggers]
base: control
players:
  Ada:
    hand: [Regifting Unicorn]
    stable: [Brain Freeze]
  Bo:
    stable: [Unicorn of Glory]
deck: [Retribution]
moves:
  - Ada plays Regifting Unicorn
  - Ada uses Regifting Unicorn
expect:
  outcomes: 1
  always:
    - Brain Freeze in Bo's stable; Retribution in deck
