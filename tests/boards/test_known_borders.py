"""What is reported of the printed board's borders and shores."""

from itertools import pairwise

import pytest

from tests.boards.world import BORDERS, LAND, LINKS, SEAS, pairs

# Each pair once. The list is whole for the zones that head a line.
CHINA = {
    "beiping": "hopeh suiyuan rehe p14",
    "hopeh": "shantung shensi suiyuan szechwan p14",
    "shantung": "hunan nanking szechwan p14",
    "nanking": "hunan p14 p32",
    "hunan": "kweichow szechwan kwangtung p32",
    "kwangtung": "kweichow yunnan annam-tonkin hong-kong p41",
    "kweichow": "sikang szechwan yunnan",
    "yunnan": "sikang annam-tonkin burma bengal",
    "szechwan": "shensi sikang tsinghai",
    "shensi": "suiyuan tsinghai",
    "sikang": "tsinghai tibet bengal",
    "tibet": "tsinghai bengal kashmir nepal",
    "tsinghai": "sinkiang suiyuan central-mongolia ulyassutai",
    "sinkiang": "kobdo ulyassutai eastern-kazakhstan turkestan",
    "suiyuan": "rehe central-mongolia kerulen",
    "rehe": "korea eastern-manchuria western-manchuria p14",
    "western-manchuria": "eastern-manchuria northern-manchuria kerulen chita",
    "northern-manchuria": "eastern-manchuria amur chita",
    "eastern-manchuria": "korea amur primorsky-krai",
    "korea": "primorsky-krai p14 p15",
}
MEDITERRANEAN = {
    "m1": "m2 m3",
    "m2": "m3 m4 a44",
    "m3": "m6",
    "m4": "m6 m8",
    "m5": "m6",
    "m6": "m7 m8",
    "m7": "m8 m9 m10",
    "m8": "m9 i5",
    "m9": "",
    "m10": "m11",
    "m11": "",
    "m12": "",
}
# A selection of each sea's shores, beyond those that its facilities prove.
SHORES = {
    "a2": "labrador greenland",
    "a3": "greenland iceland",
    "a4": "iceland faroe-islands scotland",
    "a5": "svalbard northern-norway",
    "a6": "shetland-islands",
    "a9": "karelia northern-russia samoyedia",
    "a11": "denmark netherlands",
    "a12": "lithuania latvia",
    "a15": "labrador",
    "a18": "newfoundland",
    "a28": "basque-country",
    "a37": "bahamas",
    "a39": "azores",
    "a40": "jamaica",
    "a41": "leeward-islands windward-islands netherlands-antilles suriname",
    "a44": "french-morocco canary-islands",
    "a46": "rio-de-oro",
    "a49": "falkland-islands",
    "i1": "portuguese-east-africa",
    "i7": "maldive-islands",
    "i12": "andaman-islands ceylon british-malaya",
    "i13": "sumatra java",
    "p1": "big-diomede-island chukotka alaska",
    "p4": "attu-and-kiska",
    "p5": "alaska",
    "p6": "alaska",
    "p9": "kurile-islands",
    "p31": "western-mexico",
    "p34": "volcano-islands",
    "p35": "bonin",
    "p36": "wake-island",
    "p38": "line-islands",
    "p42": "luzon-and-the-visayas mindanao",
    "p44": "palau",
    "p50": "siam",
    "p51": "sarawak celebes mindanao",
    "p52": "dutch-new-guinea",
    "p54": "solomon-islands",
    "p56": "gilbert-islands",
    "p60": "celebes",
    "p61": "java",
    "p62": "dutch-new-guinea",
    "p66": "samoa",
    "p67": "gambier-islands",
    "p68": "pitcairn-island easter-island",
    "p69": "western-australia",
    "p73": "south-island",
    "p76": "panama galapagos",
}


def listed(zone, table):
    return set(table[zone].split()) | {key for key, text in table.items() if zone in text.split()}


@pytest.mark.parametrize("zone", CHINA)
def test_china_has_the_reported_borders_and_no_others(zone):
    assert BORDERS[zone] == listed(zone, CHINA)


@pytest.mark.parametrize("sea", MEDITERRANEAN)
def test_the_mediterranean_has_the_reported_links_and_no_others(sea):
    assert BORDERS[sea] & SEAS.keys() == listed(sea, MEDITERRANEAN)


@pytest.mark.parametrize("sea", SHORES)
def test_a_sea_washes_its_reported_shores(sea):
    assert set(SHORES[sea].split()) <= BORDERS[sea]


def test_berlin_and_tokyo_each_have_one_land_neighbour():
    assert BORDERS["berlin"] == {"eastern-germany"}
    assert BORDERS["tokyo"] & LAND.keys() == {"honshu"}


@pytest.mark.parametrize(
    ("zone", "other", "touch"),
    [
        ("alsace-lorraine", "bavaria", True),
        ("alsace-lorraine", "western-germany", False),  # or the Maginot Line guards nothing
        ("viipuri-province", "leningrad", True),
        ("konigsberg", "eastern-germany", False),  # the Corridor
        ("west-poland", "a12", True),
        ("east-poland", "central-romania", True),
        ("east-poland", "western-ukraine", True),
        ("slovakia", "central-romania", True),  # Ruthenia
        ("slovakia", "western-ukraine", False),
        ("hungary", "east-poland", False),
        ("podlachia", "latvia", True),  # Wilno
        ("lithuania", "northern-belorussia", False),
        ("lapland", "a8", True),  # Petsamo
        ("northern-norway", "kola", False),
        ("southern-iraq", "i6", True),
    ],
)
def test_the_frontiers_of_1936(zone, other, touch):
    assert (other in BORDERS[zone]) == touch


def test_the_himalayas_are_impassable():
    barred = LINKS["impassable"]
    assert set(barred["yunnan"]) == {"burma", "bengal"}
    assert set(barred["tibet"]) == {"bengal", "kashmir", "nepal"}
    assert barred["sikang"] == ["bengal"]


def test_the_trans_siberian_takes_its_reported_course():
    course = ["novosibirsk", "angara", "buryatia", "chita", "amur", "primorsky-krai"]
    assert set(map(frozenset, pairwise(course))) <= pairs(LINKS["railways"])
