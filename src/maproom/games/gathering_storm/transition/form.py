"""The form: how a game of Gathering Storm ended, and what has happened in the war since.

Each field's annotation gives its label and bounds, from which `fields` draws the form.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field


def number(title: str, most: int = 99, least: int = 0) -> Meta:
    return Meta(title=title, ge=least, le=most)


def one_of(title: str, choices: str) -> Meta:
    """A name from `Book.choices`; or, on a dict, a value for each of those names."""
    return Meta(title=title, extra={"choices": choices})


def titled(title: str) -> Meta:
    return Meta(title=title)


Count = Annotated[int, Meta(ge=0, le=99)]
Date = Annotated[str, one_of("Turn", "dates")]
Power = Annotated[str, one_of("Power", "powers")]
Country = Annotated[str, one_of("Country", "countries")]
Brps = Annotated[int, number("BRPs", 999)]


class Part(Struct, kw_only=True):
    pass


class Arrival(Part):
    """A mobilized unit"""

    unit: Annotated[str, one_of("Unit", "units")]
    turn: Date


class Hull(Part):
    """A ship on the slips"""

    ship: Annotated[str, one_of("Ship", "ships")]
    points: Annotated[int, number("Points done")]


class OwnPick(Part):
    infantry: Annotated[int, number("Infantry factors", 999)] = 0
    armor: Annotated[int, number("Armor factors", 999)] = 0
    air: Annotated[int, number("Army air factors", 999)] = 0
    naval_air: Annotated[int, number("Naval air squadrons", 999)] = 0
    replacements: Annotated[int, number("Replacements")] = 0


class PowerForm(Part):
    military_factories: Annotated[int, number("Military factories", 30)] = 0
    civilian_factories: Annotated[int, number("Civilian factories", 30)] = 0
    idle_factories: Annotated[int, number("Idle factories", 30)] = 0
    tile_points: Annotated[int, number("Saved tile points")] = 0
    support: Annotated[int, number("Support, with temporary rises", least=-99)] = 0
    trade_pacts: Annotated[int, number("Trade pacts")] = 0
    new_shipyards: Annotated[int, number("Shipyards from mobilizations", 9)] = 0
    civil_war_counters: Annotated[int, number("Civil war counters won in the last turn", 9)] = 0
    active: Annotated[dict[str, Count], one_of("Active units", "units")] = {}
    reserve: Annotated[dict[str, Count], one_of("Reserve units", "units")] = {}
    completed_ships: Annotated[dict[str, Count], one_of("Ships completed", "ships")] = {}
    own_pick: Annotated[OwnPick, titled("To check your own pick of the whole force pool")] = field(
        default_factory=OwnPick
    )
    arriving: Annotated[list[Arrival], titled("Mobilized units not yet in Reserve")] = []
    hulls: Annotated[list[Hull], titled("Ships not yet complete")] = []


Flags = Annotated[dict[str, Annotated[int, Meta(ge=0, le=9)]], one_of("Flags", "minors")]


class AxisForm(Part):
    research: Annotated[dict[str, Count], one_of("Research steps", "axis-projects")] = {}
    flags: Flags = {}


class AlliesForm(Part):
    research: Annotated[dict[str, Count], one_of("Research steps", "allies-projects")] = {}
    flags: Flags = {}


class RussiaForm(PowerForm):
    purge_events: Annotated[int, number("Purge events", 199)] = 0
    turns_at_full_cohesion: Annotated[int, number("Turns played after reaching full cohesion")] = 0
    turns_since_mobilizing: Annotated[int, number("Turns played after its last mobilization")] = 0
    purge_infantry: Annotated[int, number("3-3 infantry from excess purge events", 9)] = 0
    civilian_unlocked: Annotated[bool, titled("May mobilize civilian factories")] = False
    research: Annotated[dict[str, Count], one_of("Research steps", "russia-projects")] = {}
    flags: Flags = {}


class ItalyForm(PowerForm):
    naval_air_squadrons: Annotated[int, number("Air squadrons to take as naval air")] = 0


class Entry(Part, tag_field="event"):
    turn: Date


class Tension(Entry, tag="tension"):
    """Tensions change"""

    track: Annotated[Literal["russo-german", "us-axis", "us-japanese"], titled("Track")]
    change: Annotated[int, number("Change", least=-99)]
    during: Annotated[Literal["axis-turn", "allied-turn"], titled("During the")] = "axis-turn"


class TensionRoll(Entry, tag="tension-roll"):
    """The United States rolls for effective tensions"""

    theater: Annotated[Literal["europe", "pacific"], titled("Theater")]
    die: Annotated[int, number("Die", 6, 1)]


class Mobilizes(Entry, tag="mobilizes"):
    """A power chooses to mobilize"""

    power: Power = "japan"


class JapanAttacks(Entry, tag="japan-attacks"):
    """Japan attacks the United States"""

    shipbuilding: Annotated[bool, titled("This turn's mobilization goes to shipbuilding")] = False


class EasternWar(Entry, tag="russo-german-war"):
    """War breaks out between Germany and Russia"""

    declarer: Annotated[Literal["germany", "russia"], titled("Declared by")] = "germany"


class Base(Entry, tag="base"):
    """A BRP base changes, by conquest or growth"""

    power: Power
    change: Annotated[int, number("Change", 999, -999)]


class Reduction(Entry, tag="reduction"):
    """A construction limit is reduced this turn"""

    power: Power
    brps: Brps


class Grant(Entry, tag="grant"):
    """BRPs are granted"""

    giver: Annotated[str, one_of("From", "powers")]
    receiver: Annotated[str, one_of("To", "receivers")]
    brps: Brps


class Rockets(Entry, tag="rockets"):
    """Flying bombs or rockets do damage"""

    victim: Annotated[Literal["britain", "russia"], titled("Victim")]
    brps: Brps


class NavalAir(Entry, tag="naval-air"):
    """Naval air squadrons are built"""

    power: Power
    rebuilt: Annotated[int, number("Rebuilt")] = 0
    new: Annotated[int, number("New")] = 0


class StrategicWarfare(Entry, tag="strategic-warfare"):
    """A strategic warfare force pool is enlarged"""

    power: Power


class CodebreakingCard(Entry, tag="codebreaking"):
    """A codebreaking card is added"""

    pool: Annotated[str, one_of("Pool", "pools")]
    card: Annotated[str, one_of("Card", "cards")]


class CzechResult(Entry, tag="czech-result"):
    """Germany rolls a 10 for Czechoslovakia"""

    choice: Annotated[Literal["ally", "annex"], titled("Germany's choice")]
    twelfth_armor: Annotated[int, number("BRP value of a twelfth armor unit, if produced")] = 0


class DiplomaticRoll(Entry, tag="diplomacy"):
    """A country is named as a diplomatic target"""

    country: Country


class Attack(Entry, tag="attack"):
    """A power declares war on a minor country"""

    power: Power
    country: Country


class Conquest(Entry, tag="conquest"):
    """A power conquers a minor country"""

    power: Power
    country: Country


class Association(Entry, tag="association"):
    """A minor country associates or allies"""

    country: Country


class Partisans(Entry, tag="partisans"):
    """Partisans are built"""

    power: Power
    country: Country


class EasternPoland(Entry, tag="eastern-poland"):
    """Russia occupies eastern Poland"""


AnyEntry = (
    Tension
    | TensionRoll
    | Mobilizes
    | JapanAttacks
    | EasternWar
    | Base
    | Reduction
    | Grant
    | Rockets
    | NavalAir
    | StrategicWarfare
    | CodebreakingCard
    | CzechResult
    | DiplomaticRoll
    | Attack
    | Conquest
    | Association
    | Partisans
    | EasternPoland
)


def _part(kind: type) -> Any:
    return field(default_factory=kind)


class Form(Part, kw_only=True):
    last_turn: Annotated[str, one_of("Last turn played", "dates")]
    cause: Annotated[str, one_of("How the war began", "causes")] = "none"
    britain_at_war: Annotated[bool, titled("Britain is at war")] = False
    france_at_war: Annotated[bool, titled("France is at war")] = False
    russia_at_war: Annotated[bool, titled("Russia is at war")] = False
    aggression_index: Annotated[int, number("Aggression index", least=-99)] = 0
    pact: Annotated[Literal["unsigned", "holds", "broken"], titled("Nazi-Soviet Pact")] = "unsigned"
    rumania_to_russia: Annotated[bool, titled("The Pact gives Russia Rumania proper")] = False
    poland: Annotated[Literal["free", "conquest", "satellite", "neutral"], titled("Poland")] = (
        "free"
    )
    taken: Annotated[dict[str, bool], one_of("Successful aggressions", "aggressions")] = {}
    germany: Annotated[PowerForm, titled("Germany")] = _part(PowerForm)
    italy: Annotated[ItalyForm, titled("Italy")] = _part(ItalyForm)
    axis: Annotated[AxisForm, titled("Axis research and flags")] = _part(AxisForm)
    britain: Annotated[PowerForm, titled("Britain")] = _part(PowerForm)
    france: Annotated[PowerForm, titled("France")] = _part(PowerForm)
    allies: Annotated[AlliesForm, titled("Allied research and flags")] = _part(AlliesForm)
    russia: Annotated[RussiaForm, titled("Russia")] = _part(RussiaForm)
    turns_of_war: Annotated[int, number("Turns of war on the worksheet", 40)] = 0
    events: Annotated[list[AnyEntry], titled("Events of the war")] = []

    def power(self, name: str) -> PowerForm:
        part: PowerForm = getattr(self, name)
        return part

    def alliance(self, name: str) -> AxisForm | AlliesForm | RussiaForm:
        part: AxisForm | AlliesForm | RussiaForm = getattr(self, name)
        return part
