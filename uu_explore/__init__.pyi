# The public names. `__init__.py` reads this file, and imports each name when it is first used.

from .api.ask import ask as ask
from .api.bots import bot as bot
from .api.cards import CardSet as CardSet
from .api.cards import load_cards as load_cards
from .api.case import Case as Case
from .api.case import load_case as load_case
from .api.deck import cards as cards
from .api.game import Game as Game
from .api.game import load_game as load_game
from .api.game import new_game as new_game
from .api.house import house_rules as house_rules
from .api.lookup import card as card
from .api.lookup import rule as rule
from .api.refusal import IllegalMove as IllegalMove
from .api.simulating.simulate import SimulationError as SimulationError
from .api.simulating.simulate import simulate as simulate
from .api.simulating.simulation import Simulation as Simulation
from .api.view import View as View
from .classroom.marks import collect as collect
from .classroom.tournaments.tournament import tournament as tournament
from .core.errors import InputError as InputError
from .core.questions import Option as Option
from .core.questions import Question as Question
from .learning.env import env as env
from .widgets.classroom.downloads import hand_in as hand_in
from .widgets.classroom.puzzle import puzzle as puzzle
from .widgets.classroom.quiz import quiz as quiz
from .widgets.referee.widget import referee as referee
from .widgets.stepper import stepper as stepper
from .widgets.table import play as play
from .widgets.workshop import workshop as workshop

__version__: str
