"""What the group has settled so far, and the setup that follows from it."""

import random
from dataclasses import dataclass, replace

from voicehost.games.seating import seats, share_out, team_names
from voicehost.games.setup import Secrets, Setup, Team
from voicehost.host.lobby.offers import OFFERS
from voicehost.host.lobby.wishes import Wish


@dataclass(frozen=True)
class Plan:
    defaults: Setup
    """From the command line."""
    game: str = ""
    wants_a_suggestion: bool = False
    people: tuple[str, ...] = ()
    """In playing order, each team's together. Seat numbers stand in for names."""
    people_named: int = 0
    """How many of them have been named, or left with their number."""
    teams: tuple[Team, ...] = ()
    teams_named: int = 0
    teams_wanted: int = 0
    wishes: tuple[Wish, ...] = ()
    earlier: Setup | None = None
    """A game that the lobby did not set up, whose variants carry over to the next of its kind."""

    @staticmethod
    def following(setup: Setup, defaults: Setup) -> "Plan":
        people = setup.players or tuple(player for team in setup.teams for player in team.players)
        people = people if len(set(people)) == len(people) else seats(len(people))
        return Plan(defaults, setup.game, False, people, len(people), setup.teams, len(setup.teams), earlier=setup)

    @property
    def names(self) -> tuple[str, ...]:
        """Of those who take turns: the teams, or else the players."""
        return tuple(team.name for team in self.teams) if self.in_teams else self.people

    @property
    def in_teams(self) -> bool:
        return bool(self.teams) and (not self.people or self._team_count > 0)

    @property
    def named(self) -> int:
        return min(self.teams_named if self.in_teams else self.people_named, len(self.names))

    def setup(self) -> Setup:
        """Not yet checked."""
        start = self.earlier if self.earlier and self.earlier.game == self.game else self.defaults
        setup = replace(start, game=self.game, seed=self.defaults.seed)
        for wish in self.wishes:
            setup = wish.granted(setup)
        in_teams = self.in_teams and "co-op" not in setup.variants
        return replace(setup, teams=self.teams if in_teams else (), players=() if in_teams else self.people)

    def for_game(self, game: str) -> "Plan":
        if game == self.game:
            return self
        # Having one game's box, or its printed cards, says nothing about the next.
        kept = [wish for wish in self.wishes if not self.game or wish.secrets not in (Secrets.BOX, Secrets.PRINT)]
        return replace(self, game=game, wishes=tuple(kept)).seated()

    def without_game(self) -> "Plan":
        """For when the game does not fit the group: whatever was wished of it goes too."""
        wishes = tuple(wish for wish in self.wishes if wish.game != self.game)
        return replace(self, game="", wishes=wishes, earlier=None, teams_wanted=0)

    def for_count(self, count: int) -> "Plan":
        people = (*self.people, *(seat for seat in seats(count) if seat not in self.people))[:count]
        earlier = self.earlier and replace(self.earlier, teams=())
        return replace(self, people=people, people_named=min(self.people_named, count), earlier=earlier).seated()

    def seated(self) -> "Plan":
        """With teams that fit the game and the people. Teams that already do are kept."""
        count, seated = self._team_count, sum(len(team.players) for team in self.teams)
        if not count or (count == len(self.teams) and seated == len(self.people)):
            return self
        known = [team.name for team in self.teams]
        names = [*known, *(name for name in team_names(count + len(known)) if name not in known)][:count]
        named = self.teams_named if count <= len(known) else 0
        return replace(self, teams=share_out(self.people, names), teams_named=named)

    def with_names(self, names: tuple[str, ...], named: int) -> "Plan":
        if self.in_teams:
            teams = tuple(replace(team, name=name) for team, name in zip(self.teams, names, strict=True))
            return replace(self, teams=teams, teams_named=named)
        return replace(self, people=names, people_named=named, teams=share_out(names, [t.name for t in self.teams]))

    def started_by(self, place: int) -> "Plan":
        if self.in_teams:
            return replace(self, teams=self.teams[place:] + self.teams[:place])
        return replace(self, people=self.people[place:] + self.people[:place])

    def mixed(self, seed: str) -> "Plan":
        """With other teams than before, or another playing order."""
        chance, names = random.Random(seed), [team.name for team in self.teams]
        for _ in range(100):
            people = tuple(chance.sample(self.people, len(self.people)))
            mixed = replace(self, teams=share_out(people, names)) if self.in_teams else replace(self, people=people)
            if mixed._groups() != self._groups():
                break
        return mixed

    def _groups(self) -> object:
        return {frozenset(team.players) for team in self.teams} if self.in_teams else self.people

    @property
    def _team_count(self) -> int:
        if not self.game or not self.people:
            return 0
        offer = OFFERS[self.game]
        if self.earlier and self.earlier.game == self.game and self.earlier.teams and not self.teams_wanted:
            return len(self.earlier.teams)
        return (offer.any_number_of_teams and self.teams_wanted) or offer.teams_for(len(self.people))
