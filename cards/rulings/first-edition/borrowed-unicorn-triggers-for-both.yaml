title: Does a Unicorn that I borrow with Unicorn Lasso trigger its enter effect?
answer: Yes. It triggers for you when it arrives, and again for its owner when it goes home.
tags: [loans, enter-leave]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Card
base: first-edition
players:
  Ada:
    stable: [Unicorn Lasso]
  Bo:
    stable: [Greedy Flying Unicorn]
phase: beginning
until: turn
deck: [Yay, Narwhal, Good Deal, Slowdown]
moves:
  - Ada uses Unicorn Lasso
  - Ada draws
expect:
  outcomes: 1
  always:
    - Yay in Ada's hand; Slowdown in Bo's hand; Greedy Flying Unicorn in Bo's stable
