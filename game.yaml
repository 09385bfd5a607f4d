format: 1
game: unstable-unicorns
base: first-edition
copies:
  Good Deal: 9
  Neigh: 0
players: [Ada, Bo]
options:
  starting_hand: 2
sets: [christmas]
seed: 4
answers: 25
check: c03aa0b8a
position:
  game: unstable-unicorns
  base: first-edition
  copies:
    Good Deal: 9
    Neigh: 0
  options:
    starting_hand: 2
  players:
    Ada:
      hand: [Stabby the Unicorn, Two-For-One, Unfair Bargain, Barbed Wire, Pandamonium, Gift Inspector, Good Deal]
      stable: [Baby Unicorn]
    Bo:
      hand: [Unicorn Swap, Jingle All the Neigh]
      stable: [Winter Wondercorn]
  turn: Ada
  phase: action
  shuffled: [Alluring Narwhal, Back Kick x3, Black Knight Unicorn, Blatant Thievery, Broken Stable, Chainsaw Unicorn, Change of Luck x2, Classy Narwhal, Double Dutch, Extremely Destructive Unicorn, Festive Flying Unicorn, Flying Krampuscorn, Gift Inspector, Gift Receipt x2, Gingerbread Stable, Ginormous Unicorn, Glitter Tornado x2, Good Deal x7, Humbug, Jingle All the Neigh x3, Llamacorn, Mermaid Unicorn, Mystical Vortex, Narwhal Torpedo, Nog Wild x2, Nutcrackercorn, Procrastinating Shoppercorn, Rainbow Aura, Re-Target x2, Reset Button, Rhinocorn, Shabby the Narwhal, Shake Up, Shark With a Horn, Silver Lining x2, Summoning Ritual, Super Neigh, Targeted Destruction, The Great Narwhal, Tiny Stable, Two-For-One, Ugly Holiday Sweater, Unfair Bargain, Unicorn Poison x2, Unicorn Swap, Unicorn on the Cob, White Elephantcorn, Zombie Unicorn]
  deck_size: 65
  discard: [Angel Unicorn, Good Deal, Unicorn Poison]
  nursery: [Baby Unicorn x14, Baby Narwhal]
cards:
- name: my-cards
  cards:
    Good Deal:
      replaces: the printed card
      type: magic
      when played:
        draw: 4
turns:
- turn: 1
  answers:
  - Ada gets Unicorn Poison
  - Ada gets Good Deal
  - Bo gets Jingle All the Neigh
  - Bo gets Unicorn Swap
  - Ada picks Baby Unicorn
  - Bo picks Baby Unicorn
  - Ada gets Two-For-One
  - Ada plays Unicorn Poison
  - Bo passes
  - Ada picks Bo's Baby Unicorn
  check: c3ad2f69b
- turn: 2
  answers:
  - Bo gets Angel Unicorn
  - Bo plays Angel Unicorn
  - Ada passes
  check: ce678ec24
- turn: 3
  answers:
  - Ada gets Good Deal
  - Ada plays Good Deal
  - Bo passes
  - Ada gets Unfair Bargain
  - Ada gets Stabby the Unicorn
  - Ada gets Pandamonium
  - Ada gets Gift Inspector
  check: c38b97607
- turn: 4
  answers:
  - Bo uses Angel Unicorn
  - Bo gets Winter Wondercorn
  - Bo plays Winter Wondercorn
  - Ada passes
  check: c8871c61c
- turn: 5
  answers:
  - Ada gets Barbed Wire
  check: c03aa0b8a
