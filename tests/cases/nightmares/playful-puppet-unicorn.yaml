title: Playful Puppet Unicorn may pass on one of its Stable's Downgrades
tags: [verbs]
players:
  Ada:
    hand: [Playful Puppet Unicorn]
    stable: [Slowdown, Yay]
  Bo:
    stable: [Nanny Cam]
moves:
  - Ada plays Playful Puppet Unicorn
expect:
  outcomes: 2
  always:
    - Yay in Ada's stable; Nanny Cam in Bo's stable
  possible:
    - Slowdown in Bo's stable
