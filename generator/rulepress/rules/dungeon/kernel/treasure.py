"""One treasure, in gold pieces."""

from typing import Any

from rulepress.rules.dungeon.kernel.chance import draw, pick, random_below, roll
from rulepress.rules.dungeon.kernel.jit import compiled, inlined
from rulepress.rules.dungeon.kernel.layout import Record


@inlined
def roll_treasure(game: Record, hoard: Record) -> Any:
    """A hoard's worth in gold pieces: always silver, and by chance gold, gems and jewellery."""
    bits = draw(game)
    worth = roll(game, hoard.silver)
    worth += roll(game, hoard.gold) * (pick(bits, 0, 100) < hoard.gold_chance)
    if pick(bits, 1, 100) < hoard.find_chance:
        worth += roll_find(game, hoard, game.rules.gems)
    if pick(bits, 2, 100) < hoard.find_chance:
        worth += roll_find(game, hoard, game.rules.jewellery)
    return worth


@compiled
def roll_find(game: Record, hoard: Record, prices: Record) -> int:
    """The worth of gems or jewellery. One roll grades the find, and then each piece is priced."""
    price = prices.by_face[random_below(game, prices.faces)]
    worth, pieces = 0, roll(game, hoard.pieces)
    while pieces > 0:
        worth += roll(game, price)
        pieces -= 1
    return worth
