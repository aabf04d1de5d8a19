"""An ordinary oTree app, which uses what the study does not: groups, rounds, timeouts, sockets."""

import asyncio

from otree.api import (
    BaseConstants,
    BaseGroup,
    BasePlayer,
    BaseSubsession,
    ExtraModel,
    Page,
    WaitPage,
    models,
)


class C(BaseConstants):
    NAME_IN_URL = "bargain"
    PLAYERS_PER_GROUP = 2
    NUM_ROUNDS = 2


class Subsession(BaseSubsession):
    reports = models.IntegerField(initial=0)


class Group(BaseGroup):
    pass


class Player(BasePlayer):
    offer = models.IntegerField(min=-10, max=10)
    note = models.LongStringField(blank=True)
    timed_out = models.BooleanField()


class Wave(ExtraModel):
    player = models.Link(Player)


class Offer(Page):
    form_model = "player"
    form_fields = ("offer", "note")

    @staticmethod
    def get_timeout_seconds(player):
        return player.session.config["seconds"]

    @staticmethod
    def before_next_page(player, timeout_happened):
        player.timed_out = timeout_happened

    @staticmethod
    async def live_method(player, data):
        """Thinks, as over a call to a language model, with work of each kind still unsaved."""
        Wave.create(player=player)
        yield {player.id_in_group: f"thinking after {len(Wave.filter(player=player))} waves"}
        thoughts = player.participant.vars.setdefault("thoughts", [])
        try:
            async with asyncio.timeout(data["seconds"]):
                await asyncio.Event().wait()
        except TimeoutError:
            thoughts.append(data["seconds"])
        yield {player.id_in_group: "done"}


class Both(WaitPage):
    @staticmethod
    def after_all_players_arrive(group):
        for player in group.get_players():
            player.payoff = player.get_others_in_group()[0].offer


class Outcome(Page):
    @staticmethod
    def live_method(player, data):
        Wave.create(player=player)
        return {0: f"{player.id_in_group} waves"}


def custom_export(players):
    yield ["round", "offer", "note", "waves"]
    for player in players:
        yield [player.round_number, player.offer, player.note, len(Wave.filter(player=player))]


def vars_for_admin_report(subsession):
    subsession.reports += 1
    return {}


page_sequence = [Offer, Both, Outcome]
