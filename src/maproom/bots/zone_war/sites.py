"""How good a place each zone is for new units."""

from maproom.bots.zone_war.chart import FAR
from maproom.bots.zone_war.marching import Post
from maproom.bots.zone_war.outlook import Outlook


class Sites:
    def __init__(self, outlook: Outlook, posts: dict[str, Post]) -> None:
        self._outlook, self._posts = outlook, posts

    def berth(self, sea: str) -> tuple[bool, float]:
        outlook = self._outlook
        guarded = outlook.defence(sea)
        near = outlook.seas.between(sea, outlook.doctrine.stations)
        return outlook.threat(sea) <= guarded + 2, guarded - 3 * min(near, FAR)

    def peril(self, zone: str) -> float:
        outlook = self._outlook
        threat = outlook.threat(zone)
        return outlook.worth(zone) * threat / (threat + 2 * outlook.defence(zone) + 1)

    def use(self, zone: str) -> float:
        outlook = self._outlook
        away = outlook.roads.around(zone) if zone in outlook.land else {}
        calls = (post.urgency / (2 + away[at]) for at, post in self._posts.items() if at in away)
        return self.peril(zone) + max(calls, default=0) + outlook.worth(zone) / 100
