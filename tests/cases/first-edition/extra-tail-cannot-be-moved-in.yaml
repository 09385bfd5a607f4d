title: Re-Target cannot move Extra Tail to a Stable with no Basic Unicorn
tags: [entry-conditions]
base: first-edition
players:
  Ada:
    hand: [Re-Target]
    stable: [Baby Unicorn]
  Bo:
    stable: [Narwhal, Extra Tail]
  Flo:
    stable: [Basic Unicorn]
moves:
  - Ada plays Re-Target
expect:
  outcomes: 1
  always:
    - Extra Tail in Flo's stable
