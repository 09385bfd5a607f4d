"""The games as an environment for learning agents. Only `environment` imports PettingZoo."""
