"""The sentences for events that carry a reason or a remark."""

from gameviz.games.crystal_palace.events import Remark, StartReason

REMARKS = {
    Remark.BORROWS: "@{seat} chooses to borrow.",
    Remark.PENNILESS: "@{seat} has no money left, which forces a loan in the summary’s reading.",
    Remark.KEEPS_NEWSPAPERS: "@{seat} cashes in no newspaper.",
    Remark.DIE_WAITS: "@{seat} can set the new die from the next round on.",
    Remark.DIE_TOO_LATE: "@{seat} will never set the new die, as this is the last round.",
    Remark.NO_RESERVE: "@{seat} has no die left in reserve to gain.",
    Remark.IDLE: "@{seat} has no die that fits an empty slot, so the rest stay idle this round.",
    Remark.PASSES: "@{seat} passes, and places no more dice this round.",
    Remark.DRAWS_BLIND: "@{seat} chooses to draw a research tile blind.",
    Remark.NO_GEAR_MOVE: "@{seat} moves no assistant down the Black Market for a gear.",
    Remark.NO_ASSISTANT_ACTION: "@{seat} forgoes the assistant action.",
    Remark.NOTHING_TO_TAKE: "@{seat} finds the display empty.",
    Remark.NO_FREE_SPACE: "@{seat} has no free research space, and gets no tile.",
    Remark.NO_TILES_LEFT: "@{seat} gets no tile: the stack is empty.",
    Remark.NO_CHARACTER: "@{seat} can afford no character on display, and hires nobody.",
    Remark.NO_OPTION: "@{seat} finds no option left to choose.",
    Remark.NO_SHIPPING: "@{seat} keeps the die instead of shipping it.",
    Remark.NO_PHASE6_EFFECT: "@{seat} has no recurring tile or Black Market assistant to trigger.",
    Remark.NO_POSTER: "@{seat} reaches a poster, and gives up the chance to put a marker on it.",
    Remark.BUZZ_LOST: "@{seat} loses the steps that would pass the end of the buzz track.",
    Remark.ENDS_BUILDING: "@{seat} is done with building for this round.",
    Remark.CLOSES: "@{seat} is ready for the final scoring.",
}
STARTS = {
    StartReason.HIGHEST_TOTAL: "@{seat} is **start player** with the highest total, {total}.",
    StartReason.HIGHER_DIE: (
        "@{seat} is **start player**: the totals are tied at {total}, and the higher die decides."
    ),
    StartReason.CLOCKWISE: (
        "@{seat} is **start player**: the tie at {total} goes clockwise from the last start player."
    ),
}
