from otree.api import Bot, expect

from . import Offer, Outcome


class PlayerBot(Bot):
    def play_round(self):
        yield Offer, {"offer": self.player.id_in_group}
        expect(self.player.payoff, 3 - self.player.id_in_group)
        yield Outcome
