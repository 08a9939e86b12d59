"""What a nation may buy."""

from maproom.games.axis_allies.tables import Product
from maproom.games.axis_allies.war import War


def shop_of(war: War, nation: str) -> list[Product]:
    """A technology's prices take the place of the usual ones."""
    products = {p.kind: p for p in war.map.shops.get(war.state.shops.get(nation, ""), ())}
    for tech in war.techs(nation):
        products |= {p.kind: p for p in war.map.shops.get(tech.shop, ()) if p.kind in products}
    return list(products.values())
